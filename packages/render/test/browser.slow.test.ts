import { afterAll, beforeAll, expect, test } from '@jest/globals';
import type { Browser, Page } from 'playwright-core';
import { describeInChromium, launchChromium } from '../../../test/support/chromium.js';
import { renderErrorReport, renderHtmlPage, type ErrorCase } from '../src/index.js';
import { errorCases, hostile, HOSTILE, sale, theft } from './samples.js';

const hostileCase: ErrorCase = {
  sentence: hostile,
  gold: hostile.propositions?.[0],
  errors: [{ role: HOSTILE, span: [0, 1], kind: 'missed', stage: 'sense' }],
};
const view = renderHtmlPage([sale, theft, hostile, { text: 'a'.repeat(2000) }]);
const report = renderErrorReport([...errorCases, hostileCase], {
  description: HOSTILE,
  figures: { [HOSTILE]: HOSTILE },
});

describeInChromium('in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  async function openOnPhone(html: string): Promise<Page> {
    const page = await browser.newPage({ viewport: { width: 340, height: 700 } });
    await page.setContent(html);
    return page;
  }

  test.each([
    ['Semantic roles', view],
    ['Error report', report],
  ])('%s: text stays text, fits a phone and follows dark mode', async (title, html) => {
    const page = await openOnPhone(html);
    for (const summary of await page.locator('summary').all()) await summary.click();
    expect(await page.title()).toBe(title);
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.textContent('main')).toContain('</script><img/src=x>\\u001b[2J\\u202e');
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(340);
    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    const light = await background();
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await background()).not.toBe(light);
  });

  test('alternatives and the tree open by keyboard', async () => {
    const page = await openOnPhone(view);
    for (const selector of ['ol', 'svg']) {
      const content = page.locator(selector).first();
      expect(await content.isVisible()).toBe(false);
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      expect(await content.isVisible()).toBe(true);
    }
  });

  test('the report filters by role and stage together', async () => {
    const page = await openOnPhone(report);
    const shown = () => page.locator('.case:not([hidden]) li:not([hidden])').allTextContents();
    expect(await shown()).toHaveLength(5);
    await page.selectOption('[name=role]', 'ARG1');
    expect(await shown()).toHaveLength(2);
    await page.focus('[name=stage]');
    await page.keyboard.press('c');
    expect(await shown()).toEqual(['missed ARG1 “a loom”, at the candidate stage']);
    expect(await page.locator('.case:visible').count()).toBe(1);
    expect(await page.textContent('output')).toBe('Errors shown: 1');
  });
});
