import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { windowsOf } from '../src/transformer/windows.js';

const [SIZE, MARGIN, LONGEST_WORD] = [40, 8, 5];

test('windows keep each word once, fit their size, and give it context', () => {
  const sentences = fc.array(fc.integer({ min: 1, max: LONGEST_WORD }), {
    maxLength: 200,
    size: 'max',
  });
  const holds = (counts: number[]) => {
    const pieces = (start: number, end: number) =>
      counts.slice(start, end).reduce((sum, count) => sum + count, 0);
    const windows = windowsOf(counts, SIZE, MARGIN);
    expect(windows.flatMap(({ kept }) => [...counts.keys()].slice(...kept))).toEqual([
      ...counts.keys(),
    ]);
    expect(windows.length > 1).toBe(pieces(0, counts.length) > SIZE);
    for (const { read, kept } of windows) {
      expect(pieces(...read)).toBeLessThanOrEqual(SIZE);
      if (read[0] > 0) expect(pieces(read[0], kept[0])).toBeGreaterThan(MARGIN - LONGEST_WORD);
      if (read[1] < counts.length)
        expect(pieces(kept[1], read[1])).toBeGreaterThan(MARGIN - LONGEST_WORD);
    }
  };
  fc.assert(fc.property(sentences, holds), { seed: 1, numRuns: 60 });
});
