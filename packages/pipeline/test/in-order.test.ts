import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import type { LocatedRecord } from '@semrole/core';
import { labelInOrder, type InOrderOptions } from '../src/index.js';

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

test('keeps the order when later batches finish first, within the concurrency', async () => {
  const counts = { started: 0, open: 0, most: 0 };
  const label = async (batch: LocatedRecord[]) => {
    counts.most = Math.max(counts.most, ++counts.open);
    await sleep(counts.started++ % 3 === 0 ? 20 : 0);
    counts.open--;
    return batch;
  };
  const batches = await collect(labelInOrder(source(500).records, label, { concurrency: 3 }));
  expect(batches.flatMap(idsOf)).toEqual(upTo(500));
  expect(counts.most).toBe(3);
  expect(batches.length).toBeLessThan(20);
});

test('an empty source gives nothing, and a batch that comes back empty ends nothing', async () => {
  expect(await collect(labelInOrder(source(0).records, unchanged))).toEqual([]);
  const { records, state } = source(500);
  await collect(labelInOrder(records, () => []));
  expect(state.given).toBe(500);
});

test.each([1, 4])(
  'gives output while the source is silent, concurrency %i',
  async (concurrency) => {
    const { records } = source(3, () => new Promise(() => undefined));
    const seen = [];
    for await (const batch of labelInOrder(records, unchanged, { concurrency })) {
      seen.push(idsOf(batch));
      break;
    }
    expect(seen).toEqual([[0, 1, 2]]);
  },
);

test('loses no record that arrives after a pause', async () => {
  async function* slow() {
    for (const id of upTo(5)) yield await sleep(5, located(id));
  }
  const batches = await collect(labelInOrder(slow(), unchanged, { concurrency: 2 }));
  expect(batches.flatMap(idsOf)).toEqual(upTo(5));
});

test('reads no further ahead than its concurrency, and closes its source on return', async () => {
  const { records, state } = source(Infinity);
  for await (const batch of labelInOrder(records, unchanged, { concurrency: 2 })) {
    await sleep(20);
    expect(state.given).toBe(2 * batch.length);
    break;
  }
  expect(state.isClosed).toBe(true);
});

test('gives everything that was read before the source failed', async () => {
  const { records } = source(100, () => Promise.reject(new Error('cut short')));
  const batches: LocatedRecord[][] = [];
  const labelling = collect(labelInOrder(records, unchanged, { concurrency: 4 }), batches);
  await expect(labelling).rejects.toThrow('cut short');
  expect(batches.flatMap(idsOf)).toEqual(upTo(100));
});

test('throws a failure of labelling in its turn, and closes the source', async () => {
  const { records, state } = source(Infinity);
  const label = (batch: LocatedRecord[]) =>
    batch[0].record.id === 0 ? sleep(20, batch) : Promise.reject(new Error('no model'));
  const batches: LocatedRecord[][] = [];
  const labelling = collect(labelInOrder(records, label, { concurrency: 3 }), batches);
  await expect(labelling).rejects.toThrow('no model');
  expect([batches.length, state.isClosed]).toEqual([1, true]);
});

test('refuses a concurrency of zero', async () => {
  const labelling = collect(labelInOrder(source(1).records, unchanged, { concurrency: 0 }));
  await expect(labelling).rejects.toThrow('concurrency is 0; give a whole number of at least 1');
});

describe('one long document', () => {
  const split = () => upTo(500).map(located);
  const lengths = async (options: InOrderOptions) =>
    (await collect(labelInOrder(source(1).records, unchanged, { split, ...options }))).map(
      (batch) => batch.length,
    );

  test('is labelled as its sentences are taken', async () => {
    let labelled = 0;
    const label = (batch: LocatedRecord[]) => ((labelled += batch.length), batch);
    const options = { split, batchTokens: 250 };
    for await (const batch of labelInOrder(source(1).records, label, options)) {
      expect(idsOf(batch)).toEqual([0, 1, 2]);
      break;
    }
    expect(labelled).toBe(3);
  });

  test('goes a sentence at a time when each has a thousand readings', async () => {
    expect(await lengths({ kBest: 1000, scheme: 'both' })).toEqual(Array(500).fill(1));
  });

  test.each([NaN, -10, Infinity])('loses nothing to a kBest of %d', async (kBest) => {
    expect((await lengths({ kBest })).reduce((sum, length) => sum + length)).toBe(500);
  });
});

test('lets timers run though its source never waits', async () => {
  let hasFired = false;
  setTimeout(() => (hasFired = true), 0);
  for await (const batch of labelInOrder(source(Infinity).records, unchanged)) {
    expect(batch).not.toHaveLength(0);
    if (hasFired) break;
  }
});
