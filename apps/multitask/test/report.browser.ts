import { describe, expect, test } from '@jest/globals';
import { PHONE, type Browsing } from '../../../test/support/browsers/launch.js';
import {
  boxesOf,
  expectToFit,
  savedPage,
  shownTexts,
} from '../../../test/support/browsers/looking.js';
import { drawFigures } from '../src/report/figures/draw.js';
import { reportPage } from '../src/report/html/page.js';
import type { Summary } from '../src/report/summary.js';

/** Ten systems, whose long names differ only at the end. */
const NAMES = Array.from(
  { length: 10 },
  (_, index) => `Structured training on <b>FrameNet</b> and PropBank together, variant ${index}`,
);
const lead = { first: 79, second: 78, difference: 1, pValue: 0.0123 };
const points = Array.from({ length: 24 }, (_, index) => ({
  label: `Commerce_buy Role${index}`,
  task: index % 2 ? 'framenet' : 'propbank',
  group: `Group ${index % 4}`,
  x: (index % 4) * 10 + index / 10,
  y: (index % 2) * 10 + (index % 3),
}));
const summary = {
  title: 'Ten systems',
  missing: [],
  sets: ['dev'],
  unopenedSets: [],
  published: [],
  tasks: [],
  best: `${NAMES[9]}, PoE`,
  rows: NAMES.map((name, index) => ({
    ...{ name: `${name}, PoE`, system: name, product: true, experts: 2, beyondPaper: [] },
    scores: {
      dev: {
        mean: { precision: 80, recall: 70, f1: 70 + index, complete: 50 },
        deviation: {},
        models: [{}],
      },
    },
  })),
  comparisons: [
    {
      ...{ first: `${NAMES[9]}, PoE`, second: `${NAMES[8]}, PoE`, isTopPair: true },
      results: { dev: { f1: lead, complete: lead } },
    },
  ],
  systems: NAMES.map((name, index) => {
    const history = [1, 2, 3].map((epoch) => ({ epoch, devF1: 70 + index - 9 / epoch }));
    return { name, tasks: ['framenet'], grid: [], experts: [{ seed: 1, keptEpoch: 3, history }] };
  }),
  embeddings: { system: NAMES[0], frames: [], roles: points, unseen: [], neighbours: [] },
} as unknown as Summary;
const url = savedPage('experiment.html', reportPage(summary, await drawFigures(summary)));

export function describeExperimentReport({ open, isDark }: Browsing): void {
  describe('the experiment report', () => {
    test('can be read on a phone, with every system told apart and no label covered', async () => {
      const page = await open(url, PHONE);
      await expectToFit(page, isDark);
      expect((await shownTexts(page, '.verdict'))[0]).toContain('significant (p = 0.012)');
      const cells = await boxesOf(page, '.figures:has(caption):has(td) td');
      expect(Math.max(...cells.map(({ right }) => right))).toBeLessThan(PHONE.width);

      const texts = await boxesOf(page, 'svg text');
      expect(Math.min(...texts.map(({ height }) => height))).toBeGreaterThan(10);
      const figures = await boxesOf(page, 'svg');
      expect(figures).toHaveLength(2);
      expect(Math.max(...figures.map(({ right }) => right))).toBeLessThan(PHONE.width);
      expect(await shownTexts(page, '.role-legend-title')).toEqual(
        expect.arrayContaining(['Frame', 'Task']),
      );
      expect(`${await shownTexts(page, '.note')}`).toContain('bold marks the method');
      const ink = await page.$eval('.for-narrow text', (text) => getComputedStyle(text).fill);
      expect(Number(/\d+/.exec(ink)) > 128).toBe(isDark);

      const names = await shownTexts(page, '.for-narrow .role-legend-label');
      expect(names.slice(0, NAMES.length).map((name) => name.replaceAll(' ', ''))).toEqual(
        NAMES.map((name) => name.replaceAll(' ', '')),
      );
      const colours = await page.$$eval('.for-narrow .mark-line path', (lines) =>
        lines.map((line) => getComputedStyle(line).stroke),
      );
      expect(new Set(colours).size).toBe(NAMES.length);

      const labels = await boxesOf(page, '.role-mark text');
      const overlap = (box: DOMRect, { left, right, top, bottom }: DOMRect) =>
        box.left < right && left < box.right && box.top < bottom && top < box.bottom;
      expect(labels).toHaveLength(points.length);
      expect(
        labels.filter((box, at) => labels.slice(0, at).some((other) => overlap(box, other))),
      ).toEqual([]);
    });
  });
}
