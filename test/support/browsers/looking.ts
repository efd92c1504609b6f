import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@jest/globals';
import type { Page } from 'puppeteer-core';
import { scratchFolder } from '../workspace.js';

const folder = scratchFolder();

/** Saves a page as the commands do, and gives its address. */
export function savedPage(name: string, html: string): string {
  writeFileSync(join(folder, name), html);
  return pathToFileURL(join(folder, name)).href;
}

/** The text of each element that matches and is rendered. */
export function shownTexts(page: Page, selector: string): Promise<string[]> {
  return page.$$eval(selector, (all) =>
    all.filter((each) => each.checkVisibility()).map((each) => each.textContent.trim()),
  );
}

export async function waitForText(page: Page, selector: string, pattern: RegExp): Promise<void> {
  const isShown = (wanted: string, source: string) =>
    Array.from(document.querySelectorAll(wanted)).some(
      (each) => each.checkVisibility() && new RegExp(source).test(each.textContent),
    );
  await page.waitForFunction(isShown, { polling: 50 }, selector, pattern.source);
}

export function boxesOf(page: Page, selector: string): Promise<DOMRect[]> {
  return page.$$eval(selector, (all) =>
    all.map((each) => each.getBoundingClientRect().toJSON()).filter(({ width }) => width > 0),
  );
}

export async function tabTo(page: Page, name: string): Promise<void> {
  for (let presses = 0; presses < 30; presses++) {
    await page.keyboard.press('Tab');
    const focused = await page.evaluate(() => {
      const { labels, textContent } = document.activeElement as HTMLInputElement;
      return labels?.[0]?.textContent ?? textContent;
    });
    if (focused.trim().startsWith(name)) return;
  }
  throw new Error(`Tab does not reach ${name}`);
}

export async function pressWithControl(page: Page, key: 'a' | 'z'): Promise<void> {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

/** With everything unfolded, nothing sticks out sideways, and the colours are the system's. */
export async function expectToFit(page: Page, isDark: boolean): Promise<void> {
  const found = await page.evaluate(() => {
    for (const details of document.querySelectorAll('details')) details.open = true;
    const { scrollWidth, clientWidth } = document.documentElement;
    const { color, backgroundColor } = getComputedStyle(document.body);
    const areLight = [color, backgroundColor].map((rgb) => Number(/\d+/.exec(rgb)) > 128);
    return { excess: scrollWidth - clientWidth, areLight };
  });
  expect(found).toEqual({ excess: 0, areLight: [isDark, !isDark] });
}
