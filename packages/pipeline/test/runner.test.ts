import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import type { LocatedRecord } from '@semrole/core';
import { english } from '@semrole/lang-en';
import { Linker } from '../src/labelling/linker.js';
import { runDocuments } from '../src/labelling/runner.js';

/** The runner, over workers that do nothing but `label`. */
const run = (records, label, { threads = 0, ...options } = {}) =>
  runDocuments(
    records,
    { batchTokens: 4096, ...options },
    {
      language: english,
      linker: new Linker([]),
      label: async (batch) => label(batch),
      threads: () => threads,
    },
  );

const located = (id: number): LocatedRecord => ({
  record: { id, text: 'word '.repeat(100) },
  location: { line: id + 1 },
});
const idsOf = (batch: LocatedRecord[]) => batch.map(({ record }) => record.id);
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const unchanged = (batch: LocatedRecord[]) => batch;

/** Gives `count` records, then does `ending`, and notes how far it was read. */
function source(count: number, ending?: () => Promise<unknown>) {
  const state = { given: 0, isClosed: false };
  async function* records() {
    try {
      while (state.given < count) yield located(state.given++);
      await ending?.();
    } finally {
      state.isClosed = true;
    }
  }
  return { records: records(), state };
}

async function collect(batches: AsyncIterable<LocatedRecord[]>, into: LocatedRecord[][] = []) {
  for await (const batch of batches) into.push(batch);
  return into;
}

test('keeps the order when later batches finish first, two for each thread', async () => {
  const counts = { started: 0, open: 0, most: 0 };
  const label = async (batch: LocatedRecord[]) => {
    counts.most = Math.max(counts.most, ++counts.open);
    await sleep(counts.started++ % 3 === 0 ? 20 : 0);
    counts.open--;
    return batch;
  };
  const batches = await collect(run(source(500).records, label, { threads: 2 }));
  expect(batches.flatMap(idsOf)).toEqual(upTo(500));
  expect(counts.most).toBe(4);
  expect(batches.length).toBeLessThan(20);
});

test('an empty source gives nothing, and a batch that comes back empty ends nothing', async () => {
  expect(await collect(run(source(0).records, unchanged))).toEqual([]);
  const { records, state } = source(500);
  await collect(run(records, () => []));
  expect(state.given).toBe(500);
});

test.each([0, 2])('gives output while the source is silent, on %i threads', async (threads) => {
  const { records } = source(3, () => new Promise(() => undefined));
  const seen = [];
  for await (const batch of run(records, unchanged, { threads })) {
    seen.push(idsOf(batch));
    break;
  }
  expect(seen).toEqual([[0, 1, 2]]);
});

test('loses no record that arrives after a pause', async () => {
  async function* slow() {
    for (const id of upTo(5)) yield await sleep(5, located(id));
  }
  const batches = await collect(run(slow(), unchanged, { threads: 2 }));
  expect(batches.flatMap(idsOf)).toEqual(upTo(5));
});

test.each([
  [0, 1],
  [1, 3],
])(
  'on %i threads reads at most %i batches, and closes its source on return',
  async (threads, most) => {
    const { records, state } = source(Infinity);
    for await (const batch of run(records, unchanged, { threads })) {
      await sleep(20);
      expect(state.given).toBeLessThanOrEqual(most * batch.length);
      break;
    }
    await sleep(5);
    expect(state.isClosed).toBe(true);
  },
);

test('gives everything that was read before the source failed', async () => {
  const { records } = source(100, () => Promise.reject(new Error('cut short')));
  const batches: LocatedRecord[][] = [];
  const labelling = collect(run(records, unchanged, { threads: 2 }), batches);
  await expect(labelling).rejects.toThrow('cut short');
  expect(batches.flatMap(idsOf)).toEqual(upTo(100));
});

test('throws a failure of labelling in its turn, and closes the source', async () => {
  const { records, state } = source(Infinity);
  const label = (batch: LocatedRecord[]) =>
    batch[0].record.id === 0 ? sleep(20, batch) : Promise.reject(new Error('no model'));
  const batches: LocatedRecord[][] = [];
  const labelling = collect(run(records, label, { threads: 2 }), batches);
  await expect(labelling).rejects.toThrow('no model');
  await sleep(5);
  expect([batches.length, state.isClosed]).toEqual([1, true]);
});

describe('one long document', () => {
  const text = `Word ${'word '.repeat(98)}word. `.repeat(500);
  const document = [{ record: { text }, location: {}, isProse: true }];

  test('is labelled as its sentences are taken', async () => {
    let labelled = 0;
    const label = (batch: LocatedRecord[]) => ((labelled += batch.length), batch);
    for await (const batch of run(document, label, { batchTokens: 250 })) {
      expect(batch).toHaveLength(3);
      break;
    }
    expect(labelled).toBe(3);
  });

  test('goes a sentence at a time when each has a thousand readings', async () => {
    const batches = await collect(run(document, unchanged, { kBest: 1000, scheme: 'both' }));
    expect(batches.map((batch) => batch.length)).toEqual(Array(500).fill(1));
  });
});

test('lets timers run though its source never waits', async () => {
  let hasFired = false;
  setTimeout(() => (hasFired = true), 0);
  for await (const batch of run(source(Infinity).records, unchanged)) {
    expect(batch).not.toHaveLength(0);
    if (hasFired) break;
  }
});
