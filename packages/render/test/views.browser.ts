import { describe, expect, test } from '@jest/globals';
import { parseRecord } from '@semrole/core';
import type { Page } from 'puppeteer-core';
import { PHONE, type Browsing } from '../../../test/support/browsers/launch.js';
import {
  boxesOf,
  expectToFit,
  savedPage,
  shownTexts,
  tabTo,
} from '../../../test/support/browsers/looking.js';
import { renderErrorReport, renderHtmlPage, type ErrorCase } from '../src/index.js';
import { departure, errorCases, hebrew, hostile, HOSTILE, refusal, sale } from './samples.js';

const hostileCase: ErrorCase = {
  sentence: hostile,
  gold: hostile.propositions?.[0],
  errors: [{ role: HOSTILE, span: [0, 1], kind: 'missed', stage: 'sense' }],
};
const records = [hebrew, departure, sale, hostile, { text: 'a'.repeat(2000) }, refusal];
const emptyView = savedPage('empty.html', renderHtmlPage([]));
const view = savedPage('view.html', renderHtmlPage(records));
const report = savedPage(
  'errors.html',
  renderErrorReport([...Array.from({ length: 10 }, () => errorCases).flat(), hostileCase], {
    description: HOSTILE,
    figures: { Metric: 'conll2005', Given: 'tokens, predicates', F1: 81.5, [HOSTILE]: HOSTILE },
  }),
);

const attack = parseRecord({
  file: 'dev.gold_conll',
  tokens: "“ the attack ” did n't fail".split(' '),
});
const searchReport = savedPage(
  'search.html',
  renderErrorReport([{ ...errorCases[1], sentence: attack }], { figures: {} }),
);

const count = (page: Page) => page.$eval('output', ({ value }) => value);

async function expectAtTheTop(page: Page, selector: string) {
  await page.waitForFunction(
    (card) => {
      const [filters, first] = ['.filters', card].map((each) => document.querySelector(each));
      return (
        Math.abs(first.getBoundingClientRect().top - filters.getBoundingClientRect().bottom) < 3
      );
    },
    { polling: 100, timeout: 10_000 },
    selector,
  );
}

export function describeViews({ open, isDark }: Browsing): void {
  describe('the views', () => {
    test('sentences fit a phone, stay text, keep their direction and unfold by keyboard', async () => {
      const page = await open(view, PHONE);
      const [[heading], [verb]] = [await boxesOf(page, 'h2'), await boxesOf(page, 'h2 mark')];
      expect(heading.right - verb.right).toBeLessThan(verb.left - heading.left);
      for (const [summary, content] of [
        ['Dependency tree', 'svg'],
        ['Predicates without arguments', '[data-part=bare] h3'],
        ['Alternative readings', 'ol'],
      ]) {
        expect(await shownTexts(page, content)).toHaveLength(0);
        await tabTo(page, summary);
        await page.keyboard.press('Enter');
        expect(await shownTexts(page, content)).toHaveLength(1);
      }
      await expectToFit(page, isDark);
      expect([await page.title(), await page.$('img')]).toEqual(['Semantic roles', null]);
      expect((await shownTexts(page, 'h2'))[3]).toContain('</script><img/src=x>\\u001b[2J\\u202e');
    });

    test("a participant's events can be picked, and a page without sentences says so", async () => {
      const page = await open(view);
      expect(await shownTexts(page, '.semrole-key .semrole-bare, .empty')).toEqual([
        'dotted underline',
      ]);
      await page.select('.picker select', 'Norvik');
      expect(await shownTexts(page, 'h2, h3')).toEqual(['It did not pay', 'pay not so']);
      expect(await count(page)).toBe('Events: 1. No plain fact: 1.');
      await page.select('.picker select', '');
      expect(await shownTexts(page, 'h2')).toHaveLength(records.length);

      const empty = await open(emptyView);
      expect(await shownTexts(empty, 'main > :not(h1)')).toEqual([
        'The input has no text to label.',
      ]);
    });

    test('the error report is searched by words, and marks its hits', async () => {
      const searched = async (words: string) => {
        const page = await open(`${searchReport}?${new URLSearchParams({ search: words })}`);
        const hits = await page.evaluate(() => Array.from(CSS.highlights.get('hit'), String));
        return [await count(page), hits.sort(), (await shownTexts(page, '#no-hit')).length];
      };
      expect(await searched('FAIL attack')).toEqual(['Errors shown: 1', ['attack', 'fail'], 0]);
      expect((await searched('"the" didn’t'))[1]).toEqual(["did n't", 'the', '“', '”']);
      expect(await searched('heat')).toEqual(['Errors shown: 0', [], 1]);
      expect(await searched('gold')).toEqual(['Errors shown: 0', [], 1]);
    });

    test('the error report fits a phone in whole words, and is searched by text', async () => {
      const page = await open(report, PHONE);
      await expectToFit(page, isDark);
      expect([await page.title(), await page.$('img')]).toEqual(['Error report', null]);
      const heights = (await boxesOf(page, 'dd')).map(({ height }) => height);
      expect(heights.slice(0, 2)).toEqual([heights[2], heights[2]]);

      await page.type('[name=search]', 'Bicycle thief fl');
      expect(await count(page)).toBe('Errors shown: 10');
      expect(new Set(await shownTexts(page, '.plain'))).toEqual(
        new Set(['The bicycle thief fled']),
      );
    });

    test('a filter starts at its first result, and survives a reload as an anchor does', async () => {
      const page = await open(report);
      expect(await count(page)).toBe('Errors shown: 41');
      await page.evaluate(() => scrollTo(0, 4000));
      await page.select('[name=role]', 'ARG1');
      expect(await count(page)).toBe('Errors shown: 20');
      await expectAtTheTop(page, '.case:not([hidden])');
      await page.select('[name=stage]', 'candidate');
      await page.reload();
      expect(await count(page)).toBe('Errors shown: 10');
      expect((await shownTexts(page, '.case li'))[0]).toMatch(/^ARG1 is “a loom”/);

      await page.click('#case-3 h2 a');
      expect(page.url()).toMatch(/\?role=ARG1&stage=candidate#case-3$/);
      await expectAtTheTop(await open(`${report}?role=ARG1#case-13`), '#case-13');
    });
  });
}
