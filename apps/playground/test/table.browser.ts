import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { DESKTOP, PHONE, type Browsing } from '../../../test/support/browsers/launch.js';
import {
  boxesOf,
  expectToFit,
  shownTexts,
  waitForText,
} from '../../../test/support/browsers/looking.js';
import { ROOT } from '../../../test/support/workspace.js';
import { chooseFile, FAST, paste, shows } from './page.js';

const TABLE = `${FAST}#view=events`;

export function describeTable({ open, downloaded, isDark }: Browsing): void {
  test('the table covers every row of a file, and each view and download shows what failed', async () => {
    const page = await open(TABLE);
    const items = Array.from({ length: 55 }, (_, row) => `${row},Item ${row}\n`).join('');
    const csv = `who,text\n${items}@bob,Ada sold a car.\nCy,Bob left, then Cy wept.\n`;
    await chooseFile(page, '#text-file', 'rows.csv', csv);
    await shows(page, /^57 sentences/);
    expect(await shownTexts(page, '.sentence small')).toEqual(['rows.csv, line 57 · who: @bob']);
    for (const view of ['sentences', 'participants', 'events']) {
      await page.click(`[value=${view}]`);
      expect(await shownTexts(page, '#failures li')).toEqual([
        expect.stringMatching(/^rows\.csv, line 58: /),
      ]);
    }
    await page.click('#download-csv');
    const [header, sale, failure] = (await downloaded('events.csv')).trim().split(/\r?\n/);
    expect([header.split(',').at(-1), sale, failure]).toEqual([
      'error',
      expect.stringContaining("'@bob"),
      expect.stringMatching(/^rows\.csv,58,/),
    ]);

    await page.click('#close-file');
    await paste(page, 'Hello!');
    await page.click('[value=framenet]');
    await shows(page, /^1 sentence, 0 predicates/);
    await page.click('#download-csv');
    expect(await downloaded('events.csv')).toMatch(/,role,gloss,text,/);
  });

  test('who did what to whom, and whether, is in sight on a desktop and on a phone', async () => {
    const page = await open(TABLE);
    await paste(
      page,
      'عمر sold Bob a car on Monday. The supplier failed to deliver the parts to Bob.',
    );
    await shows(page, /^2 sentences/);
    expect((await shownTexts(page, 'th small')).slice(0, 6)).toEqual([
      'arg0',
      'lemma',
      'arg1',
      'factuality',
      'arg2',
      'time',
    ]);
    expect(await page.$eval('.sentence span', ({ dir }) => dir)).toBe('ltr');
    expect(await shownTexts(page, '.semrole-caveat')).toEqual(['not so']);
    for (const size of [DESKTOP, PHONE]) {
      await page.setViewport(size);
      const cells = await boxesOf(page, '#events td');
      expect(Math.max(...cells.map(({ right }) => right))).toBeLessThan(size.width);
      await expectToFit(page, isDark);
    }
    const [who, what] = await boxesOf(page, '.event td');
    expect(what.top).toBeGreaterThan(who.top);
    const buttons = await boxesOf(page, 'button, .tabs label, summary');
    expect(Math.min(...buttons.map(({ height }) => height))).toBeGreaterThanOrEqual(32);
  });

  test("a participant's events are picked by name, a pronoun's among them", async () => {
    const page = await open(`${FAST}#view=participants`);
    await paste(page, 'Bob wept. Ana Reyes joined the board. She did not sign the lease.');
    await shows(page, /^3 sentences/);
    await page.select('#participant', 'Ana Reyes');
    expect(await shownTexts(page, '.event b')).toEqual(['join', 'sign']);
    expect(await shownTexts(page, '.event :is(i, .semrole-caveat)')).toEqual([
      '= Ana Reyes',
      'not so',
    ]);
  });

  test('reads Word, mail and a page that is mostly markup', async () => {
    const page = await open(TABLE);
    for (const [name, lemma] of [
      ['agreement.docx', 'deliver'],
      ['complaint.eml', 'call'],
    ]) {
      await chooseFile(
        page,
        '#text-file',
        name,
        readFileSync(join(ROOT, 'examples/tutorial', name)),
      );
      await shows(page, new RegExp(`^${lemma}$`));
    }
    const saved = `<style>${'p{color:red}'.repeat(55_000)}</style><p>Ada sold a loom.`;
    await chooseFile(page, '#text-file', 'saved.html', saved);
    await waitForText(page, '[data-state=done] .event b', /^sell$/);
  });
}
