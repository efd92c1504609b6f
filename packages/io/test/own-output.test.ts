import { appendFileSync, linkSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { loadEnglish } from '@semrole/model-en';
import { openInput } from '../src/input/open.js';
import type { Job } from '../src/job.js';
import { checkDestination, checkModelDestination } from '../src/output/destination.js';
import { outputOf } from '../src/output/text.js';
import { writeFile } from '../src/output/write-file.js';
import { all, shelf } from './support.js';

const labeller = await loadEnglish({ model: 'english-fast' });
const { path, save } = shelf();
const TEXT = 'Ada sold Bob a loom.';

/** Writes the folder's one sentence, as a run over the `inputs` would. */
async function writeInto(folder: string, name: string, job: Job, inputs: string[]) {
  save({ [`${folder}/a.txt`]: TEXT });
  const place = { file: path(`${folder}/a.txt`), line: 1 };
  const batch = [{ record: { ...place, ...labeller.labelText(TEXT)[0] }, location: place }];
  const destination = await checkDestination(path(`${folder}/${name}`), inputs.map(path));
  await writeFile(outputOf([batch], job), destination);
}

async function textsIn(folder: string, isConversion = false) {
  const { records } = await openInput([path(folder)], { to: 'jsonl' }, { isConversion });
  return (await all(records)).map(({ record, failure }) => failure?.message ?? record.text);
}

const SELF_EVIDENT: [string, Job][] = [
  ['events.csv', { to: 'csv' }],
  ['roles.csv', { to: 'csv', rows: 'roles' }],
  ['events.tsv.gz', { to: 'tsv' }],
  ['events.xlsx', { to: 'xlsx' }],
  ['events.jsonl', { to: 'events' }],
  ['rows.jsonl', { to: 'rows' }],
  ['records.jsonl', { to: 'jsonl' }],
  ['view.html', { to: 'html' }],
  ['view.txt', { to: 'pretty' }],
];
const CORPORA: [string, Job][] = [
  ['all.conllu', { to: 'conllu' }],
  ['all.txt', { to: 'text' }],
];

describe('an earlier output in the input folder', () => {
  test.each(SELF_EVIDENT)('%s is known by what it holds', async (name, job) => {
    await writeInto(`by-${name}.d`, name, job, []);
    expect(await textsIn(`by-${name}.d`)).toEqual([TEXT]);
    await writeInto(`by-${name}.d`, name, job, [`by-${name}.d`]);
  });

  test.each(CORPORA)('%s is known by its mark, until the user changes it', async (name, job) => {
    const folder = `marked-${name}.d`;
    await writeInto(folder, name, job, [folder]);
    await writeInto(folder, name, job, [folder]);
    expect(await textsIn(folder)).toEqual([TEXT]);
    appendFileSync(path(`${folder}/${name}`), '\n');
    await expect(writeInto(folder, name, job, [folder])).rejects.toThrow('would replace an input');
  });

  test('records are read where their documents are not, and by a conversion', async () => {
    await writeInto('stored', 'records.jsonl', { to: 'jsonl' }, []);
    save({ 'apart/records.jsonl': readFileSync(path('stored/records.jsonl')) });
    expect(await textsIn('apart')).toEqual([TEXT]);
    expect(await textsIn('stored', true)).toEqual([TEXT, TEXT]);
  });
});

describe("a file of the user's in an input folder", () => {
  const files = {
    'mine/tickets.csv': 'id,text\n1,Bob paid.',
    'mine/deep/train.jsonl': '{"file":"elsewhere.txt","line":1,"text":"Hi","tokens":["Hi"]}',
    'mine/page.html': '<!doctype html>\n<p>Bob paid.',
  };

  test.each(Object.keys(files))('%s is never replaced', async (name) => {
    save(files);
    for (const check of [checkDestination, checkModelDestination]) {
      await expect(check(path(name), [path('mine')])).rejects.toMatchObject({ code: 'BAD_OPTION' });
    }
  });

  test('nor is it under another name outside', async () => {
    linkSync(path('mine/tickets.csv'), path('twin.csv'));
    await expect(checkDestination(path('twin.csv'), [path('mine')])).rejects.toThrow('your own');
  });

  test('but a model of an earlier run is', async () => {
    const model = new URL('../../model-en/model/english-fast.safetensors', import.meta.url);
    save({ 'mine/model.safetensors': readFileSync(model) });
    const file = path('mine/model.safetensors');
    expect(await checkModelDestination(file, [path('mine')])).toBe(file);
  });
});
