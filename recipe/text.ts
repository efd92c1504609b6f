import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Random, type Sentence } from '@semrole/core';
import { english } from '@semrole/lang-en';
import { Labeller } from '@semrole/pipeline';
import { readModel } from '@semrole/pipeline/node';
import { modelPath, SCHEMES } from './plan.js';
import { teacherLabels } from './teacher.js';
import { jsonLines, readJsonLines, writeWhole, type Work } from './work.js';

const [SHORTEST, LONGEST] = [3, 60];
/** Each file of so many sentences is labelled whole, so a kill loses little. */
const SHARD_SENTENCES = 10_000;

/** The files of the text folder, and FrameNet's exemplars, which are always there. */
function readTexts(work: Work): string[] {
  const folder = work.plan.sources.text;
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const files = names
    .filter((name) => /\.txt(\.gz)?$/i.test(name))
    .sort()
    .map((name) => {
      const bytes = readFileSync(join(folder, name));
      return (/\.gz$/i.test(name) ? gunzipSync(bytes) : bytes).toString();
    });
  const exemplars = [...work.exemplars('framenet')].map(({ tokens }) => tokens.join(' '));
  return [...files, new Random(1).shuffle(exemplars).join('\n')];
}

/** Tokenised sentences in random order. Each text gives words by the square root of its size. */
function sampleText(texts: string[], words: number): string[][] {
  const total = texts.reduce((sum, text) => sum + Math.sqrt(text.length), 0);
  const sentences: string[][] = [];
  for (const text of texts) {
    let budget = (words * Math.sqrt(text.length)) / total;
    for (const line of text.split('\n')) {
      for (const { start, end } of budget > 0 ? english.splitSentences(line) : []) {
        const tokens = english.tokenise(line.slice(start, end));
        if (tokens.length < SHORTEST || tokens.length > LONGEST) continue;
        sentences.push(tokens.map((token) => token.text));
        budget -= tokens.length;
      }
    }
  }
  return new Random(1).shuffle(sentences);
}

/** A line of model-labelled text, as `networks/examples.py` reads it. */
function compact({ tokens, propositions = [] }: Sentence): unknown {
  const ofScheme = (scheme: string): unknown[] =>
    propositions
      .filter((each) => each.scheme === scheme)
      .map(({ predicate, frame, arguments: found = [] }) => [
        predicate.token,
        frame,
        found.map(({ span, role }) => [...span, role]),
      ]);
  return {
    words: tokens.map(({ text }) => text),
    upos: tokens.map(({ upos }) => upos),
    xpos: tokens.map(({ xpos }) => xpos),
    head: tokens.map(({ head }) => (head ?? -1) + 1),
    deprel: tokens.map(({ deprel }) => deprel),
    props: Object.fromEntries(SCHEMES.map((scheme) => [scheme, ofScheme(scheme)])),
  };
}

function modelLabels(folder: string): (shard: string) => Sentence[] {
  const labeller = new Labeller(readModel(modelPath(folder, 'english')));
  return (shard) =>
    labeller.labelRecords(
      [...readJsonLines<string[]>(shard)].map((tokens) => ({ tokens })),
      { scheme: 'both', auxiliaries: true },
    );
}

/** Has the text labelled: by the `english` that training starts from, or else by a new teacher. */
export async function labelText(work: Work): Promise<void> {
  const result = work.path('model-labelled.jsonl');
  if (existsSync(result)) return;
  const { start, labelledWords } = work.plan;
  const sentences = sampleText(readTexts(work), labelledWords);
  const shards = Array.from({ length: Math.ceil(sentences.length / SHARD_SENTENCES) }, (_, at) => {
    const shard = work.path('text', `${at}.jsonl`);
    const some = sentences.slice(at * SHARD_SENTENCES, (at + 1) * SHARD_SENTENCES);
    writeWhole(shard, jsonLines(some));
    return shard;
  });
  const label = start ? modelLabels(start) : await teacherLabels(work, shards);
  const labelled = shards.map((shard, at) => {
    const file = `${shard}.labelled`;
    console.error(`text: labelling part ${at + 1} of ${shards.length}`);
    if (!existsSync(file)) writeWhole(file, jsonLines(label(shard).map(compact)));
    return readFileSync(file);
  });
  writeWhole(result, Buffer.concat(labelled));
}
