import { describe, expect, test } from '@jest/globals';
import type { ScoreJob } from '../src/jobs/job.js';
import { findNeighbours } from '../src/report/embeddings/neighbours.js';
import { project } from '../src/report/embeddings/projection.js';
import { seriesColours } from '../src/report/figures/colours.js';
import { placeLabels } from '../src/report/figures/labels.js';
import { reportPage } from '../src/report/html/page.js';
import { summarise } from '../src/report/summary.js';
import { resultLines } from '../src/report/text.js';
import { verdict } from '../src/report/verdict.js';
import { FRAMENET, newFolder, plannerOf, PROPBANK } from './support/experiments.js';
import { pretendToRun } from './support/pretend.js';

const F1: Record<string, number> = {
  'alone, seed 1, on dev': 50,
  'alone, seed 2, on dev': 54,
  'alone, product of 2, on dev': 70,
  'joint, product of 2, on dev': 90,
  'alone, product of 2, on Test': 99,
};
const f1 = ({ label }: ScoreJob) => F1[label] ?? 40;

async function summaryOf(
  changes: object = {},
  pretence: Parameters<typeof pretendToRun>[1] = { f1 },
) {
  const planner = await plannerOf(changes);
  await pretendToRun(planner, pretence);
  return summarise(planner);
}

const usual = await summaryOf();

describe('the summary', () => {
  test('has the mean and the sample deviation over seeds', () => {
    const { rows, missing } = usual;
    expect(rows[0].scores.dev?.mean.f1).toBe(52);
    expect(rows[0].scores.dev?.deviation.f1).toBeCloseTo(Math.sqrt(8));
    expect(missing).toEqual([]);
  });

  test('chooses the best two on dev, whatever test says', () => {
    const { best, comparisons } = usual;
    expect(best).toBe('joint, PoE');
    expect(comparisons).toMatchObject([{ first: 'joint, PoE', second: 'alone, PoE' }]);
    expect(comparisons[0].results.dev?.f1.pValue).toBeLessThan(0.001);
    expect(comparisons[0].results.Test?.f1.difference).toBeCloseTo(40 - 99);
  });

  test('compares a single-model row by the average of its seeds', async () => {
    const { comparisons } = await summaryOf({ comparisons: [['alone, PoE', 'alone']] });
    expect(comparisons[1].results.dev?.f1.second).toBeCloseTo(52);
  });

  test('says what a partial run lacks', async () => {
    const out = newFolder();
    await pretendToRun(await plannerOf({}, { out, devOnly: true }));
    const summary = await summarise(
      await plannerOf({ experts: 3, systems: { alone: { tasks: ['framenet'] } } }, { out }),
    );
    expect(summary.missing).toEqual([
      '"alone" has 2 of its 3 seeds on dev.',
      '"alone, PoE" has no score on dev.',
      'No row is scored on Test.',
    ]);
    expect(reportPage(summary, {})).toContain('This experiment is not finished.');
  });

  test('makes no product of fewer experts when one diverges', async () => {
    const { missing } = await summaryOf({}, { diverges: ({ label }) => label === 'joint, seed 2' });
    expect(missing).toContain('Training diverged for joint, seed 2.');
    expect(missing).toContain('"joint, PoE" has no score on dev.');
  });

  test('marks the rows that use what the paper did not', async () => {
    const { rows } = await summaryOf({
      tasks: { framenet: FRAMENET, propbank: { ...PROPBANK, features: 'extended' } },
      rows: [
        { name: 'plain', system: 'alone' },
        { name: 'frames', system: 'alone', frameModel: 'combined' },
        { name: 'features', system: 'joint' },
      ],
    });
    expect(rows.map(({ beyondPaper }) => beyondPaper)).toEqual([
      [],
      ['the combined frame model'],
      ['extended features'],
    ]);
  });
});

describe('the verdict', () => {
  /** The usual summary, with another lead on dev for "joint, PoE". */
  function verdictWith(difference: number, pValue: number) {
    const summary = structuredClone(usual);
    Object.assign(summary.comparisons[0].results.dev?.f1 ?? {}, { difference, pValue });
    Object.assign(summary.rows[3].scores.dev?.mean ?? {}, { f1: 70 + difference });
    return verdict(summary);
  }

  test('names the winner, and says when test turns the order round', () => {
    expect(verdict(usual)).toEqual([
      '"joint, product of experts" is best on dev, with F1 90.0.',
      'On dev, "joint, product of experts" beats "alone, product of experts" by 20.00 F1, which is significant (p < 0.001).',
      'On Test, "alone, product of experts" beats "joint, product of experts" by 59.00 F1, which is significant (p < 0.001).',
    ]);
    expect(resultLines(usual).slice(-3)).toEqual(verdict(usual));
    expect(reportPage(usual, {}).match(/.{20}PoE/g)).toEqual(['product of experts (PoE']);
  });

  test('calls a lead that is not significant a tie', () => {
    expect(verdictWith(1, 0.2)[1]).toContain(
      'by 1.00 F1, which is not significant (p = 0.200): count it as a tie.',
    );
  });

  test('names no winner among equals', () => {
    expect(verdictWith(0, 1).slice(0, 2)).toEqual([
      '"alone, product of experts" and "joint, product of experts" tie for first place on dev, with F1 70.0.',
      'On dev, "joint, product of experts" and "alone, product of experts" tie.',
    ]);
  });

  test('compares with the next system when the best two rows are of one', async () => {
    const f1 = ({ label }: ScoreJob) => F1[label] ?? (label.startsWith('joint') ? 80 : 40);
    const [, nextRow, nextSystem] = verdict(await summaryOf({ tests: {} }, { f1 }));
    expect(nextRow).toContain('beats "joint" by 10.00');
    expect(nextSystem).toContain('beats "alone, product of experts" by 20.00');
  });
});

describe('the figures', () => {
  test('never repeat a colour', () => {
    expect(new Set(seriesColours(100)).size).toBe(100);
  });

  test('keep crowded labels apart and inside the plot', () => {
    const points = Array.from({ length: 24 }, (_, index) => ({
      x: 300 + index,
      y: 10 + (index % 3),
      label: 'Commerce_buy Buyer',
    }));
    const boxes = placeLabels(points, { width: 700, height: 400 });
    for (const [index, box] of boxes.entries()) {
      expect(Math.min(box.x, box.y)).toBeGreaterThanOrEqual(0);
      for (const other of boxes.slice(0, index)) {
        const isApart =
          Math.abs(box.x - other.x) >= box.width || Math.abs(box.y - other.y) >= box.height;
        expect(isApart).toBe(true);
      }
    }
  });

  test('project clusters to clusters, the same way each time', () => {
    const vectors = Array.from({ length: 12 }, (_, index) =>
      Float32Array.from([0, 1, 2], (axis) => Number(axis === index % 3) + index / 100),
    );
    const places = project(vectors);
    const nearest = places.map(([x, y], index) => {
      const distances = places.map((other, at) =>
        at === index ? Infinity : Math.hypot(other[0] - x, other[1] - y),
      );
      return distances.indexOf(Math.min(...distances));
    });
    expect(nearest.map((index) => index % 3)).toEqual(places.map((_, index) => index % 3));
    expect(project(vectors)).toEqual(places);
  });

  test('rank neighbours by cosine, without the rare ones', () => {
    const frame = (name: string, count: number, angle: number, lemma: string) => ({
      ...{ name, count, task: 'any', lemmas: new Set([lemma]), roles: () => [] },
      vector: Float32Array.of(Math.cos(angle), Math.sin(angle)),
    });
    const rolesets = [
      frame('say.01', 9, 2, 'say'),
      frame('tour.01', 9, 1, 'tour'),
      frame('rare.01', 1, 0, 'rare'),
    ];
    const { frames, agreement } = findNeighbours([frame('Travel', 5, 0, 'tour')], rolesets);
    expect(frames[0].nearest.map((each) => each.frame)).toEqual(['tour.01', 'say.01']);
    expect(agreement).toEqual({ frames: 1, observed: 100, chance: 50 });
  });
});
