import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import { ENGLISH_MODEL_PATH, loadEnglish } from '@semrole/model-en';
import { FrameLexicon } from '@semrole/core';
import { train } from '@semrole/pipeline';
import { writeModel } from '@semrole/pipeline/node';
import { context as esbuildContext, type BuildContext } from 'esbuild';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { describeInChromium, launchChromium } from '../../../test/support/chromium.js';
import { SEMROLE, startListening } from '../../../test/support/listening.js';
import { proposition } from '../../../test/support/sentences.js';
import { outputOf, ROOT, scratchFolder } from '../../../test/support/workspace.js';

// Every page loads the whole model, which takes a while on a busy machine.
const PATIENCE = 120_000;
jest.setTimeout(2 * PATIENCE);

const folder = scratchFolder();
const SUBFOLDER = 'some/my modèles';
const english = await loadEnglish();

/** A FrameNet and PropBank model that knows one sentence. */
async function writeOwnModel(path: string) {
  const [sale] = english.labelText('Ada sold looms');
  const learning = (frame: string, spans: string) =>
    Array.from({ length: 4 }, () => ({ ...sale, propositions: [proposition(frame, 1, spans)] }));
  const roles = ['Seller', 'Goods'].map((name) => ({ name, core: true }));
  const units = [{ lemma: 'sell', pos: 'v' }];
  const lexicon = new FrameLexicon('framenet', [{ name: 'Selling', roles, units }]);
  const tasks = [
    { train: learning('sell.01', 'Giver:0-1') },
    { train: learning('Selling', 'Seller:0-1 Goods:2-3'), lexicon },
  ];
  await writeModel(path, train(tasks, { potential: 'linear' }));
}

describeInChromium('the playground', () => {
  let browser: Browser;
  let host: BuildContext;
  let url: string;
  const faults: string[] = [];

  beforeAll(async () => {
    cpSync(join(ROOT, 'apps/playground/dist'), join(folder, SUBFOLDER), { recursive: true });
    host = await esbuildContext({});
    const { port } = await host.serve({ servedir: folder, host: '127.0.0.1', port: 0 });
    url = new URL(`http://127.0.0.1:${port}/${SUBFOLDER}/`).href;
    browser = await launchChromium();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), host?.dispose()]));

  async function blankPage(options: BrowserContextOptions = {}) {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const context = await browser.newContext({ permissions, ...options });
    context.setDefaultTimeout(PATIENCE);
    context.on('request', (request) => {
      if (!request.url().startsWith(url) && /^http/.test(request.url())) faults.push(request.url());
    });
    return (await context.newPage()).on('pageerror', ({ message }) => faults.push(message));
  }

  const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
  const isDone = (page: Page) => page.locator('#copy:enabled').waitFor();

  async function open(options?: BrowserContextOptions) {
    const page = await blankPage(options);
    await page.goto(url);
    await isDone(page);
    return page;
  }

  async function enter(page: Page, text: string, lastSentence = text) {
    await page.getByLabel('English text').fill(text);
    await page.getByRole('heading', { level: 2, name: lastSentence }).waitFor();
    await isDone(page);
  }

  async function copied(page: Page) {
    await page.getByRole('button', { name: 'Copy JSON' }).click();
    await shows(page, /^Copied/);
    return page.evaluate(() => navigator.clipboard.readText());
  }

  async function chooseModel(page: Page, path: string) {
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Load your own model' }).press('Enter');
    await (await choosing).setFiles(path);
  }

  test('the library, command, server and page give the same records', async () => {
    const text = '  🦊 Zoë\tsold\u00a0her   bike. Dr. Lee called the vet after Lena called him.';
    const records = english.labelText(text);
    const expected = records.map((record) => `${JSON.stringify(record)}\n`).join('');
    expect(records.flatMap(({ propositions }) => propositions).length).toBeGreaterThan(2);
    expect(await outputOf([...SEMROLE, 'label', text], { cwd: folder })).toBe(expected);

    const server = await startListening([...SEMROLE, 'serve', '--port', '0', '--workers', '1']);
    const body = JSON.stringify({ text });
    const answer = fetch(`${server.url}/label?split=true`, { method: 'POST', body });
    expect(await answer.then((reply) => reply.json()).finally(server.stop)).toEqual(records);

    const page = await open();
    await enter(page, text, 'Dr. Lee');
    expect(await copied(page)).toBe(expected);
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download' }).click();
    expect(readFileSync(await (await downloading).path(), 'utf8')).toBe(expected);
  });

  test('shows progress while the model loads, and keeps what is typed meanwhile', async () => {
    const page = await blankPage();
    const held = new Promise<() => Promise<void>>((resolve) => {
      void page.context().route('**/*.safetensors', (route) => resolve(() => route.continue()));
    });
    await page.goto(url);
    const release = await held;
    expect(await page.getByRole('progressbar').isVisible()).toBe(true);
    await page.getByLabel('English text').fill('Bees swarm.');
    await release();
    await page.getByRole('heading', { name: 'Bees swarm.' }).waitFor();
    expect(await page.locator('progress').getAttribute('value')).toBe('1');
    expect(await page.getByRole('progressbar').isVisible()).toBe(false);
  });

  test('says why when the model is missing, or the page is opened as a file', async () => {
    const page = await blankPage();
    await page.context().route('**/*.safetensors', (route) => route.fulfill({ status: 404 }));
    await page.goto(url);
    expect(await page.getByRole('alert').textContent()).toContain('cannot be fetched (status 404)');
    await page.goto(pathToFileURL(join(folder, SUBFOLDER, 'index.html')).href);
    expect(await page.getByRole('alert').textContent()).toContain('over HTTP');
  });

  test('works by keyboard alone', async () => {
    const page = await open();
    async function tabTo(name: string) {
      const focused = () =>
        page.evaluate(() => {
          const { labels, textContent } = document.activeElement as HTMLInputElement;
          return labels?.[0]?.textContent ?? textContent;
        });
      for (let presses = 0; presses < 20; presses++) {
        await page.keyboard.press('Tab');
        if ((await focused())?.trim().startsWith(name)) return;
      }
      throw new Error(`Tab does not reach ${name}`);
    }
    await tabTo('English text');
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.type('Omar fed the goats.');
    await tabTo('Alternative readings');
    await page.keyboard.press('Space');
    await shows(page, 'Alternative readings (5)');
    await tabTo('Copy JSON');
    await page.keyboard.press('Enter');
    await shows(page, 'Copied 1 record');
    expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(
      english.labelText('Omar fed the goats.', { kBest: 5 })[0],
    );
    await tabTo('Dependency tree');
    await page.keyboard.press('Enter');
    expect(await page.locator('.semrole-tree svg').isVisible()).toBe(true);
  });

  test('fits a phone, with a long word and an open tree', async () => {
    const page = await open({ viewport: { width: 320, height: 640 } });
    await enter(page, `Ada sold ${'o'.repeat(200)} to the keeper who found the key.`);
    await page.getByText('Dependency tree').first().click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test('markup stays text', async () => {
    const page = await open();
    const text = 'Ada sold <script>document.title = 1</script> to <img src=x> today';
    await enter(page, text);
    expect(await page.locator('#sentences :is(script, img)').count()).toBe(0);
    expect(await page.title()).toBe('semrole playground');
  });

  test('shows a long text in parts but copies it all, and names its limits', async () => {
    const page = await open();
    await page.getByLabel('English text').fill('Bees swarm. '.repeat(70));
    await shows(page, /^70 sentences/);
    expect(await page.getByRole('article').count()).toBe(50);
    expect((await copied(page)).trim().split('\n')).toHaveLength(70);
    await page.getByRole('button', { name: 'Show more' }).click();
    expect(await page.getByRole('article').count()).toBe(70);

    await page.getByLabel('English text').fill('figs, '.repeat(700));
    await shows(page, 'over the limit of 512');
    await page.getByLabel('English text').fill('Bees swarm. '.repeat(42_000));
    await shows(page, 'over 500,000 characters');
  });

  test('a new text ends the labelling of the last', async () => {
    const page = await open();
    await page.getByLabel('English text').fill('Bees swarm in May. '.repeat(5000));
    await shows(page, 'Labelling 5,000 sentences');
    await enter(page, 'Omar left.');
    expect(JSON.parse(await copied(page)).text).toBe('Omar left.');
  });

  test("loads one's own model with its schemes, and goes back to the English one", async () => {
    const path = join(folder, '<i>own.safetensors');
    await writeOwnModel(path);
    const page = await open();
    await enter(page, 'Ada sold looms');
    await chooseModel(page, path);
    await shows(page, 'Giver');
    expect(await page.locator('#model-status').textContent()).toBe('<i>own.safetensors');
    await page.getByRole('radio', { name: 'FrameNet' }).check();
    await shows(page, 'Seller');
    expect(await page.getByText('Giver').count()).toBe(0);
    await page.getByRole('radio', { name: 'Both' }).check();
    await shows(page, 'Giver');
    await page.getByRole('button', { name: 'Use the English model' }).click();
    await shows(page, 'ARG0');
  });

  test('refuses a damaged model by name, and goes on with the one it had', async () => {
    const path = join(folder, 'cut.safetensors');
    writeFileSync(path, readFileSync(ENGLISH_MODEL_PATH).subarray(0, -100));
    const page = await open();
    await chooseModel(page, path);
    expect(await page.getByRole('alert').textContent()).toMatch(/cut\.safetensors: .*cut short/);
    await enter(page, 'Omar left.');
    expect(JSON.parse(await copied(page))).toEqual(english.labelText('Omar left.')[0]);
  });
});
