import { join } from 'node:path';
import { FrameLexicon, LIMITS, type RecordInput } from '@semrole/core';
import { loadEnglish } from '@semrole/model-en';
import type { Model } from '@semrole/pipeline';
import { writeModel } from '@semrole/pipeline/node';
import { train } from '@semrole/training';
import type { Benchmark } from '../support/benchmark.js';
import { printCost, runSemrole, type Cost } from '../support/command.js';
import { loadEwt, writeRecords } from '../support/ewt.js';
import { interleave } from '../support/measure.js';
import { printNote } from '../support/report.js';

/** The pieces of a sentence in which every role of an invented frame is filled. */
const WIDE_FRAME = Object.entries({
  Agent: 'The old miller',
  target: 'moved',
  Theme: 'the heavy loom',
  Source: 'from the shed',
  Goal: 'to the mill',
  Path: 'along the river',
  Vehicle: 'on a cart',
  Helper: 'with his brother',
  Client: 'for a neighbour',
  Occasion: 'after the flood',
  Obstacle: 'despite the rain',
  Duration: 'in two hours',
}).map(([role, text]) => ({ role, words: text.split(' ') }));

const WIDE_WORDS = WIDE_FRAME.flatMap(({ words }) => words);
const TARGET = WIDE_WORDS.indexOf('moved');

/** A FrameNet model of the default sizes, with the bundled parser, that knows only that frame. */
async function wideFrameModel(): Promise<Model> {
  let end = 0;
  const roles = WIDE_FRAME.map(({ role, words }) => ({
    role,
    span: [end, (end += words.length)] as const,
  })).filter(({ role }) => role !== 'target');
  const lexicon = new FrameLexicon('framenet', [
    {
      name: 'Moving',
      roles: roles.map(({ role }) => ({ name: role, core: true })),
      units: [{ lemma: 'move', pos: 'v' }],
    },
  ]);
  const propositions = [{ frame: 'Moving', predicate: { token: TARGET }, arguments: roles }];
  const { parser } = (await loadEnglish()).model;
  return train(
    { train: [{ tokens: WIDE_WORDS, propositions }], task: 'framenet', lexicon },
    { parser, epochs: 10 },
  );
}

/** Sentences of EWT dev joined by "and", up to the longest sentence that is labelled. */
async function longestSentence(): Promise<string[]> {
  const clauses = (await loadEwt('dev')).map(({ tokens }) => tokens.map(({ text }) => text));
  return clauses.flatMap((words) => [...words.slice(0, -1), 'and']).slice(0, LIMITS.sentenceTokens);
}

export const extremes: Benchmark = {
  name: 'extremes',
  title: 'a sentence of 512 tokens, and a frame with 11 core roles',
  repeats: 3,
  async run({ repeats, scratch }) {
    const long = await longestSentence();
    const wideModel = join(scratch, 'wide.safetensors');
    await writeModel(wideModel, await wideFrameModel());
    const padded = [...WIDE_WORDS, 'and', ...long].slice(0, long.length);
    const cases: [name: string, record: RecordInput, model?: string][] = [
      [`${long.length} tokens, every predicate`, { tokens: long }],
      [
        `11 core roles, ${WIDE_WORDS.length} tokens`,
        { tokens: WIDE_WORDS, predicates: [TARGET] },
        wideModel,
      ],
      [
        `11 core roles, ${padded.length} tokens`,
        { tokens: padded, predicates: [TARGET] },
        wideModel,
      ],
    ];
    const sides: (() => Cost)[] = [];
    for (const [index, [, record, model]] of cases.entries()) {
      const input = join(scratch, `${index}.jsonl`);
      await writeRecords(input, [record]);
      sides.push(() => runSemrole('label', '-i', input, ...(model ? ['--model', model] : [])));
    }
    printNote('through the command, start-up included');
    (await interleave(sides, repeats)).forEach((costs, index) => printCost(cases[index][0], costs));
  },
};
