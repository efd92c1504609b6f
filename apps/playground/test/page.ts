import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadEnglish } from '@semrole/model-en';
import type { ElementHandle, Page } from 'puppeteer-core';
import { waitForText } from '../../../test/support/browsers/looking.js';
import { scratchFolder } from '../../../test/support/workspace.js';
import { serveSite } from './site.js';

export const folder = scratchFolder();
export const site = await serveSite();
export const FAST = `${site.url}?model=english-fast`;
export const fast = await loadEnglish({ model: 'english-fast' });

/** Waits until the labelling is done, and something that matches is shown. */
export function shows(page: Page, pattern: RegExp): Promise<void> {
  return waitForText(
    page,
    '[data-state=done] :is(h2, code, b, td, #status, .semrole-error)',
    pattern,
  );
}

export const typed = (page: Page) => page.$eval('textarea', ({ value }) => value);

export async function paste(page: Page, text: string): Promise<void> {
  const put = (area: HTMLTextAreaElement, value: string) => {
    Object.assign(area, { value }).dispatchEvent(new Event('input', { bubbles: true }));
  };
  await page.$eval('textarea', put, text);
}

export async function chooseFile(
  page: Page,
  input: string,
  name: string,
  content?: string | Uint8Array,
) {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  await ((await page.$(input)) as ElementHandle<HTMLInputElement>).uploadFile(join(folder, name));
}

/** What a button gives to the clipboard, which a browser without a screen does not have. */
export async function copiedBy(page: Page, button: string): Promise<string> {
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void (document.body.dataset.copied = text);
  });
  await page.click(button);
  await waitForText(page, '#note', /^Copied/);
  return page.evaluate(() => document.body.dataset.copied ?? '');
}
