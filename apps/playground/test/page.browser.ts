import { describe, expect, test } from '@jest/globals';
import { createTableWriter } from '@semrole/events';
import { PHONE, type Browsing } from '../../../test/support/browsers/launch.js';
import {
  boxesOf,
  expectToFit,
  pressWithControl,
  shownTexts,
  tabTo,
  waitForText,
} from '../../../test/support/browsers/looking.js';
import { describeModels } from './models.browser.js';
import { describeTable } from './table.browser.js';
import { chooseFile, copiedBy, fast, FAST, paste, shows, site, typed } from './page.js';

export function describePlayground(browsing: Browsing): void {
  const { open, downloaded, isDark } = browsing;

  describe('the playground', () => {
    describeModels(browsing);
    describeTable(browsing);

    test("gives the library's records and table, by keyboard alone", async () => {
      const text = '🦊 Zoë sold\u00a0her   bike. Dr. Lee called <img src=x> after Lena called him.';
      const records = fast.labelText(text, { kBest: 5 });
      const lines = records.map((record) => `${JSON.stringify(record)}\n`).join('');
      const writer = createTableWriter({ scheme: 'propbank' });
      const table = records.map((record) => writer.write(record)).join('') + writer.end();

      const page = await open(FAST);
      await tabTo(page, 'English text');
      await paste(page, text);
      await tabTo(page, 'Alternative readings');
      await page.keyboard.press(' ');
      await waitForText(page, '[data-state=done] summary', /Alternative readings \(5\)/);
      await tabTo(page, 'Sentences');
      await page.keyboard.press('ArrowRight');
      expect(await shownTexts(page, 'th small')).toEqual(expect.arrayContaining(['lemma', 'arg0']));
      expect(await shownTexts(page, 'td div')).toEqual(
        expect.arrayContaining(['sell.01', 'her bike']),
      );
      expect(await page.$('#results img')).toBeNull();
      for (const [button, name, expected] of [
        ['Download CSV', 'events.csv', table],
        ['Download JSON', 'roles.jsonl', lines],
      ]) {
        await tabTo(page, button);
        await page.keyboard.press('Enter');
        expect(await downloaded(name)).toBe(expected);
      }
      expect(await copiedBy(page, '#copy')).toBe(lines);
    });

    test("an example never loses the user's text, and a link and Back bring it all along", async () => {
      const own = 'Omar fed goats\n& <hens> #1.';
      const page = await open(FAST);
      await page.focus('textarea');
      await pressWithControl(page, 'a');
      await page.keyboard.type(own);
      await page.click('#examples button');
      await shows(page, /steal\.01/);
      await pressWithControl(page, 'z');
      expect(await typed(page)).toBe(own);
      await page.click('#examples button');
      await page.click('#examples button + button');
      await page.click('#restore');
      expect([await typed(page), await shownTexts(page, '#restore')]).toEqual([own, []]);

      await page.click('[value=framenet]');
      await waitForText(page, '[data-state=done] #sentences', /FrameNet/);
      expect(page.url()).toBe(FAST);
      await page.goto(`${site.url}icon.svg`);
      await page.evaluate(() => void setTimeout(() => history.back()));
      await waitForText(page, '[data-state=done] #sentences', /goats[^]*FrameNet/);

      const link = await copiedBy(page, '#copy-link');
      const other = await open(site.url + new URL(link).hash);
      await waitForText(other, '[data-state=done] #sentences', /goats[^]*FrameNet/);
      expect(await typed(other)).toBe(own);
      expect(site.requests.filter((url) => /goats|english\.safe/.test(url))).toEqual([]);
    });

    test("a long text shows its progress, keeps the reader's place, and has limits", async () => {
      const page = await open(FAST);
      await paste(page, 'Bees swarm in May. '.repeat(20_000));
      await waitForText(page, '#amount', /^[1-9][\d,]* of 20,000 sentences/);
      await paste(page, 'Ada sold Bob a car. '.repeat(70));
      await shows(page, /^70 sentences/);
      expect(await page.$$('article')).toHaveLength(50);
      await page.click('#more');
      const read = 'article:nth-child(60)';
      await page.click(`${read} [data-part=tree] summary`);
      await page.$eval(read, (article) => article.scrollIntoView());
      const [before] = await boxesOf(page, read);
      await page.click('[value=both]');
      await waitForText(page, '[data-state=done] article:nth-child(70)', /Commerce_sell/);
      const [after] = await boxesOf(page, read);
      expect(after.height).toBeGreaterThan(before.height);
      expect(Math.abs(after.top - before.top)).toBeLessThan(3);
      expect(
        [await shownTexts(page, 'svg'), await shownTexts(page, `${read} svg`)].map(
          ({ length }) => length,
        ),
      ).toEqual([1, 1]);

      await paste(page, 'figs, '.repeat(700));
      await shows(page, /over the limit of 512; break it into shorter sentences$/);
      await paste(page, 'Bees swarm. '.repeat(42_000));
      await waitForText(page, '#alert', /over 500,000 characters/);
    });

    test("a phone's first screen has a result, and files open in place of the text", async () => {
      const page = await open(FAST, PHONE);
      await shows(page, /sell\.01/);
      const [, , thirdRole] = await boxesOf(page, '#sentences .semrole-roles > *');
      expect(thirdRole.bottom).toBeLessThan(PHONE.height);

      await chooseFile(page, '#text-file', 'notes.md', '# Deals\n\nAda **sold** a [loom](a.md).\n');
      await shows(page, /^Ada sold a loom\.$/);
      expect(await shownTexts(page, '.semrole-note')).toContain('notes.md, line 3');
      await chooseFile(page, '#text-file', 'tickets.csv', 'who,what\nAda,The pump broke.\n');
      await waitForText(page, '#alert', /who.*what/);
      await page.type('#text-column', 'what');
      await shows(page, /^The pump broke\.$/);
      await chooseFile(page, '#text-file', 'photo.jpg', Uint8Array.of(0xff, 0xd8, 0xff));
      await waitForText(page, '#file-alert', /^photo\.jpg is not plain text/);
      await chooseFile(page, '#text-file', 'old.txt', Buffer.from('café au lait', 'latin1'));
      await waitForText(page, '#alert', /^old\.txt was not labelled: .*Save it as UTF-8/);
      await page.click('#close-file');
      await shows(page, /sell\.01/);

      await paste(page, `Ada sold ${'o'.repeat(200)} to the keeper who found the key.`);
      await shows(page, /keeper/);
      await expectToFit(page, isDark);
    });
  });
}
