import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { FrameLexicon } from '@semrole/core';
import { writeModel } from '@semrole/pipeline/node';
import { train } from '@semrole/training';
import { PHONE, type Browsing } from '../../../test/support/browsers/launch.js';
import { boxesOf, shownTexts, waitForText } from '../../../test/support/browsers/looking.js';
import { proposition } from '../../../test/support/sentences.js';
import { chooseFile, copiedBy, fast, FAST, folder, paste, shows, site } from './page.js';
import { SITE } from './site.js';

const OWN = '<i>own.safetensors';

/** A FrameNet and PropBank model that knows one sentence, and has no parser. */
async function writeOwnModel() {
  const [sale] = fast.labelText('Ada sold looms');
  const learning = (frame: string, spans: string) =>
    Array.from({ length: 4 }, () => ({ ...sale, propositions: [proposition(frame, 1, spans)] }));
  const roles = ['Vendor', 'Goods'].map((name) => ({ name, core: true }));
  const units = [{ lemma: 'sell', pos: 'v' }];
  const lexicon = new FrameLexicon('framenet', [{ name: 'Selling', roles, units }]);
  const tasks = [
    { train: learning('sell.01', 'Giver:0-1') },
    { train: learning('Selling', 'Vendor:0-1 Goods:2-3'), lexicon },
  ];
  await writeModel(join(folder, OWN), train(tasks, { potential: 'linear' }));
}
await writeOwnModel();

const modelDownloads = () => site.requests.filter((url) => url.includes('.safetensors')).length;

export function describeModels({ open }: Browsing): void {
  test("shows a download on a phone, and one's own model does not wait for a stalled one", async () => {
    site.meddlers.set('english.safetensors', (response, content) =>
      response.write(content.subarray(0, 2e6)),
    );
    const page = await open(site.url, PHONE);
    await waitForText(page, '#model-amount', /^2\.0 of \d+\.\d MB/);
    const [bar] = await boxesOf(page, '#model-progress');
    expect(bar.bottom).toBeLessThan(PHONE.height);
    await chooseFile(page, '#model-file', 'notes.txt', 'No model');
    await waitForText(page, '#own-alert', /^notes\.txt cannot be used as a model/);
    expect(await shownTexts(page, '#model-status')).toEqual(['Loading the accurate model…']);
    expect(modelDownloads()).toBe(1);
    await paste(page, 'Ada sold looms');
    await chooseFile(page, '#model-file', OWN);
    await shows(page, /Giver/);
    await page.click('#options summary');
    expect(await shownTexts(page, '.choices label:has(:checked)')).toEqual(['PropBank', OWN]);
    await page.click('[value=framenet]');
    await shows(page, /Vendor/);

    await chooseFile(page, '#model-file', 'photo.jpg', new Uint8Array(99).fill(0xff));
    await waitForText(page, '#own-alert', /^photo\.jpg .*Choose a model file/);
    await chooseFile(page, '#model-file', 'cut', readFileSync(join(folder, OWN)).subarray(0, -9));
    await waitForText(page, '#own-alert', /^cut .*cut short/);
    await page.click('[value=both]');
    await shows(page, /Giver/);
    await page.click('#use-english-fast');
    await shows(page, /Commerce_sell/);
  });

  test("a reload and a link wait for one's own model, and a failed switch is forgotten", async () => {
    const page = await open(FAST);
    await shows(page, /sell\.01/);
    site.meddlers.set('english.safetensors', (response) => response.writeHead(404).end());
    await page.click('#use-english');
    await waitForText(page, '#model-alert', /not downloaded/);
    await page.reload();
    await shows(page, /sell\.01/);
    expect(await page.evaluate(() => localStorage.getItem('semrole-model'))).toBeNull();

    await paste(page, 'Ada sold looms');
    await chooseFile(page, '#model-file', OWN);
    await shows(page, /Giver/);
    const other = await open(await copiedBy(page, '#copy-link'));
    await page.reload();
    for (const each of [other, page]) {
      await waitForText(each, '#model-alert', /own\.safetensors\. Choose that file again/);
      expect(await each.$('article')).toBeNull();
    }
    await chooseFile(page, '#model-file', OWN);
    await shows(page, /Giver/);
  });

  test('says why a download failed, and keeps a sound model until it changes', async () => {
    site.meddlers.set('.safetensors', (response) => response.writeHead(404).end());
    const page = await open(site.url);
    await waitForText(page, '#model-alert', /not downloaded.*404/);
    expect(await shownTexts(page, '[role=status]:not(:empty)')).toEqual(['No model is loaded']);
    site.meddlers.set('.safetensors', (response) => response.end('<p>Sign in to this network'));
    await page.click('#take-fast');
    await waitForText(page, '#model-alert', /arrived damaged/);
    site.meddlers.clear();
    await page.click('#retry');
    await shows(page, /sell\.01/);

    const before = modelDownloads();
    await page.goto(`${site.url}?another-visit`);
    await shows(page, /sell\.01/);
    expect(modelDownloads()).toBe(before);

    site.meddlers.set('.js', (response, script) =>
      response.end(String(script).replaceAll('version:"', 'version:"new-')),
    );
    await page.goto(FAST);
    await shows(page, /sell\.01/);
    expect(modelDownloads()).toBe(before + 1);
    const kept = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url);
    });
    expect(kept).toContainEqual(expect.stringContaining('english-fast.safetensors?version=new-'));
    expect(kept.filter((url) => !url.includes('=new-'))).toEqual([]);
  });

  test('says that it needs a server when it is opened as a file', async () => {
    const page = await open(pathToFileURL(join(SITE, 'index.html')).href);
    await waitForText(page, '#model-alert', /\./);
    expect((await shownTexts(page, '#model-alert'))[0]).toMatch(/over HTTP/);
  });
}
