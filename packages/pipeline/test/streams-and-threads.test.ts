import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Labeller } from '../src/index.js';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { SemroleError, type RecordInput } from '@semrole/core';
import { train } from '@semrole/training';
import { parsed, proposition } from '../../../test/support/sentences.js';
import { scratchFolder } from '../../../test/support/workspace.js';
// Threads run built JavaScript.
import { LabellerPool } from '../dist/node/index.js';
import { openLabeller, writeModel } from '../src/node/index.js';

const corpus = ['Ada', 'Omar', 'Zoë', 'Lena'].map((name) =>
  parsed(
    `${name}/NNP/1/nsubj sold/VBD/-/root/sell looms/NNS/1/obj`,
    proposition('sell.01', 1, 'ARG0:0-1 ARG1:2-3'),
  ),
);
const model = train({ train: corpus }, { potential: 'linear' });
const labeller = new Labeller(model);
const folder = scratchFolder();
const path = join(folder, 'model.safetensors');
beforeAll(() => writeModel(path, model));

describe('labelStream', () => {
  async function streamed(source: Parameters<Labeller['labelStream']>[0]) {
    const sentences = [];
    for await (const sentence of labeller.labelStream(source)) sentences.push(sentence);
    return sentences;
  }

  test('equals labelRecords, from a plain or an async source', async () => {
    async function* arriving() {
      yield* corpus;
    }
    expect(await streamed(corpus)).toEqual(labeller.labelRecords(corpus));
    expect(await streamed(arriving())).toEqual(labeller.labelRecords(corpus));
  });

  test('takes a string for a text', async () => {
    const expected = [
      { text: 'Bees swarm.', tokens: [{ text: 'Bees' }, { text: 'swarm' }, { text: '.' }] },
    ];
    expect(await streamed(['Bees swarm.'])).toMatchObject(expected);
    expect(await streamed('Bees swarm.')).toMatchObject(expected);
  });

  test('gives an error record in the place of a malformed one', async () => {
    const bad = { id: 'b', page: 4, text: 'Hi', tokens: ['Ho'], predicates: [3] };
    const [first, second, third] = await streamed([bad, null, corpus[0]] as RecordInput[]);
    expect(first).toEqual({
      id: 'b',
      page: 4,
      text: 'Ho',
      tokens: [{ text: 'Ho', start: 0, end: 2 }],
      error: { code: 'BAD_RECORD', message: expect.stringContaining('"Ho"'), line: 1 },
    });
    expect(second).toMatchObject({ text: '', error: { code: 'BAD_RECORD', line: 2 } });
    expect(third).toEqual(labeller.labelRecord(corpus[0]));
  });
});

describe('openLabeller', () => {
  test('opens the fallback model only when a sentence needs a parser', async () => {
    const fallbackModel = join(folder, 'damaged');
    writeFileSync(fallbackModel, 'no model');
    const opened = await openLabeller({ model: path, fallbackModel });
    expect(opened.labelRecords(corpus)).toEqual(labeller.labelRecords(corpus));
    expect(() => opened.labelRecord({ text: 'Bees swarm.' })).toThrow(fallbackModel);
  });
});

describe('LabellerPool', () => {
  let pool: LabellerPool;
  beforeAll(() => void (pool = new LabellerPool({ model: path }, { workers: 2 })));
  afterAll(() => pool.close());
  const batch = [...corpus, { text: 'No tree here.' }].map((record, index) => ({
    record,
    location: { file: 'in.jsonl', line: index + 1 },
  }));

  test('gives what one labeller gives, with failures as coded errors', async () => {
    const expected = labeller.labelLocated(batch, { kBest: 2 });
    const results = await Promise.all([1, 2, 3].map(() => pool.label(batch, { kBest: 2 })));
    for (const result of results) expect(result).toEqual(expected);
    const { failure } = results[0][corpus.length];
    expect(failure).toBeInstanceOf(SemroleError);
    expect(failure).toMatchObject({ code: 'MISSING_LAYER', location: { line: 5 } });
  });

  test.each([
    [{ workers: 2 }, 2],
    [{ workers: 2, startsAlone: true }, 0],
  ])('with %j streams what one labeller does, on %i threads', async (options, threads) => {
    const own = new LabellerPool({ model: path }, options);
    const stream = batch.map((located, index) => ({ ...located, continues: index % 2 === 1 }));
    const results = [];
    for await (const each of own.labelDocuments(stream, { batchTokens: 1 })) results.push(...each);
    await own.close();
    expect(own.threads).toBe(threads);
    expect(results.map((each) => ({ ...each, json: undefined }))).toEqual(
      labeller.labelLocated(stream),
    );
  });

  test('streams records as one labeller does', async () => {
    const results = [];
    for await (const result of pool.labelStream(corpus)) results.push(result);
    expect(results).toEqual(labeller.labelRecords(corpus));
  });

  test('throws the coded error of a bad option or a missing model', async () => {
    await expect(pool.label(batch, { kBest: 0 })).rejects.toMatchObject({ code: 'BAD_OPTION' });
    const file = join(folder, 'absent');
    const broken = new LabellerPool({ model: file }, { workers: 1 });
    await expect(broken.label(batch)).rejects.toMatchObject({
      code: 'BAD_FILE',
      location: { file },
    });
    await broken.close();
  });
});
