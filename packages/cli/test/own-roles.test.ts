// From an annotation tool's export to a table with the user's own columns.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { ROOT } from '../../../test/support/workspace.js';
import { jsonLines, parseLines, workbench } from './support/workbench.js';

const DUTIES = join(ROOT, 'examples/duties');
const bench = workbench({ 'duties.jsonl': readFileSync(join(DUTIES, 'train.jsonl'), 'utf8') });
const FINE_TUNE = 'train duties.jsonl --init english-fast --out';

const TEXT = 'Zoë sold the old loom.';
const region = (id: string, start: number, end: number, label: string) => ({
  id,
  type: 'labels',
  value: { start, end, labels: [label] },
});
const entity = (id: number, start_offset: number, end_offset: number, label: string) => ({
  id,
  label,
  start_offset,
  end_offset,
});

test.each([
  [
    'character offsets',
    jsonLines([
      {
        text: TEXT,
        propositions: [
          {
            predicate: { start: 4, end: 8 },
            arguments: [
              { role: 'Seller', start: 0, end: 3 },
              { role: 'Goods', start: 9, end: 19 },
            ],
          },
        ],
      },
    ]),
  ],
  [
    "doccano's spans",
    jsonLines([
      {
        text: TEXT,
        label: [
          [0, 3, 'Seller'],
          [9, 19, 'Goods'],
        ],
      },
    ]),
  ],
  [
    "doccano's relations",
    jsonLines([
      {
        text: TEXT,
        entities: [entity(1, 0, 3, 'Seller'), entity(2, 4, 8, 'Verb'), entity(3, 9, 19, 'Goods')],
        relations: [1, 3].map((to_id) => ({ from_id: 2, to_id, type: 'has' })),
      },
    ]),
  ],
  [
    "Label Studio's export",
    JSON.stringify([
      {
        id: 1,
        data: { body: TEXT },
        annotations: [{ result: [region('a', 0, 3, 'Seller'), region('b', 9, 19, 'Goods')] }],
      },
    ]),
  ],
])('%s give roles, and an offset inside a word is snapped and counted', async (_, content) => {
  bench.write('export.json', content);
  const { stdout, stderr } = await bench.run('inspect export.json --json --syntax english-fast');
  expect(JSON.parse(stdout)).toMatchObject({
    predicates: 1,
    roles: [{ role: 'Seller' }, { role: 'Goods' }],
    candidates: { recall: 100 },
  });
  expect(stderr).toContain('1 × span with an offset inside a word');
});

test('roles that differ only in letter case are refused, and spaces are trimmed', async () => {
  const marked = (...names: string[]) =>
    jsonLines(names.map((name) => ({ text: TEXT, label: [[0, 3, name]] })));
  bench.write('cased.jsonl', marked('Seller', 'seller'));
  const train = 'train --syntax english-fast --epochs 1 --out roles.safetensors';
  expect(await bench.run(`${train} cased.jsonl`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/"Seller".*"seller"|"seller".*"Seller"/),
  });
  bench.write('spaced.jsonl', marked('Seller', 'Seller '));
  await bench.output(`${train} spaced.jsonl`);
  const { tasks } = JSON.parse(await bench.output('inspect roles.safetensors --json'));
  expect(tasks[0].settings.roles).toEqual(['Seller']);
});

describe('a model that is fine-tuned on a doccano export', () => {
  const label = (text: string, flags: string) =>
    bench.output(['label', text, '--model', 'duties.safetensors', ...flags.split(' ')]);

  test('says which predicates it chose, and how to get the old roles', async () => {
    bench.write('duties.safetensors.checkpoints/notes.txt', 'mine');
    const { stderr } = await bench.run(`${FINE_TUNE} duties.safetensors`);
    expect(stderr).toMatch(/it chose:[^]*"\w+" in: /);
    expect(stderr).toContain('add --task-name spans');
    expect(bench.read('duties.safetensors.checkpoints/notes.txt').toString()).toBe('mine');
  });

  test('gives a table with its own columns', async () => {
    const [header, row] = (await label('The carrier shall insure the cargo.', '--to tsv')).split(
      /\r?\n/,
    );
    const cells = new Map(header.split('\t').map((name, at) => [name, row.split('\t')[at]]));
    expect([cells.get('Party'), cells.get('Duty')]).toEqual(['The carrier', 'insure the cargo']);
    expect(cells.has('arg0')).toBe(false);
  });

  test('gives at most one in ten unrelated sentences a role', async () => {
    const unrelated = `The sun rose. Bees swarm in May. My aunt painted her fence. The train left early.
      Snow covered the hills. A child found a shell. We watched a film. The soup tastes of leeks.
      Prices fell last year. He plays the cello.`;
    const records = parseLines(await label(unrelated, '--to jsonl'));
    const withRoles = records.filter(({ propositions }) =>
      propositions.some((each) => each.arguments.length),
    );
    expect(records).toHaveLength(10);
    expect(withRoles.length).toBeLessThanOrEqual(1);
  });

  test('keeps the roles and the pronouns of the model that it started from', async () => {
    const text = 'Ines Moreau founded the dairy. She sold the herd.';
    const [, sale] = parseLines(await label(text, '--to events --task-name spans'));
    expect(sale).toMatchObject({ lemma: 'sell', arg0_name: 'Ines Moreau', arg1_name: 'herd' });
  });

  test('resumes from its checkpoint to the same bytes', async () => {
    const { child, until, ended } = bench.start(`${FINE_TUNE} again.safetensors`);
    await until('stderr', /Epoch 2/);
    child.kill('SIGKILL');
    await ended;
    const { stderr } = await bench.run(`${FINE_TUNE} again.safetensors --resume`);
    expect(stderr).toContain('resumed from its checkpoint');
    expect(bench.read('again.safetensors').equals(bench.read('duties.safetensors'))).toBe(true);
  });
});
