import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Labeller } from '@semrole/pipeline';
import { readModel, writeModel } from '@semrole/pipeline/node';
import { Evaluator, train } from '@semrole/training';
import { loadCorpus } from '@semrole/training/node';
import { readData, readJson, writeData, writeJson } from '../src/jobs/stored-files.js';
import {
  experiment,
  multitask,
  newFolder,
  plannerOf,
  PROPBANK,
  writeExperiment,
} from './support/experiments.js';

const SLOW = 300_000;
const SMALL = { experts: 1, tests: {}, systems: { alone: { tasks: ['framenet'] } } };

function flipBit(path: string, bit: number) {
  const bytes = readFileSync(path);
  bytes[bit >> 3] ^= 1 << (bit & 7);
  writeFileSync(path, bytes);
}

test('no flipped bit of a stored file is read as other content', async () => {
  const [data, json] = ['data.bin', 'result.json'].map((name) => join(newFolder(), name));
  await writeData(data, Int32Array.of(1, 2));
  await writeJson(json, { f1: 93.7 });
  expect([readData(data), readJson(json, ['f1'])]).toEqual([
    { data: Int32Array.of(1, 2) },
    { f1: 93.7 },
  ]);
  for (const [path, read] of [
    [data, () => readData(data)],
    [json, () => readJson(json, ['f1'])],
  ] as const) {
    const bits = [...Array(8 * readFileSync(path).length).keys()];
    const unnoticed = bits.filter((bit) => {
      flipBit(path, bit);
      const found = read();
      flipBit(path, bit);
      return found !== undefined;
    });
    expect(unnoticed).toEqual([]);
  }
});

test(
  'two runs share a folder, and a later one mends what is damaged or half written',
  async () => {
    const cwd = newFolder();
    writeExperiment(experiment(SMALL), cwd);
    const run = (...more: string[]) =>
      multitask(cwd, 'run', 'experiment.json', '--workers', '1', ...more);
    const both = await Promise.all([run(), run()]);
    expect(both.map(({ status }) => status)).toEqual([0, 0]);
    expect(both[1].stdout).toBe(both[0].stdout);
    expect(both.flatMap(({ stderr }) => stderr.match(/^train .*: started/gm) ?? [])).toHaveLength(
      1,
    );

    const fileOf = (part: string, name: RegExp) => {
      const folder = join(cwd, 'semrole-runs', part);
      return join(folder, readdirSync(folder).find((each) => name.test(each)) ?? '');
    };
    const files = [
      fileOf('data', /^examples-.*-0-0/),
      fileOf('experts', /^train/),
      fileOf('results', /^score/),
    ];
    const expert = readFileSync(files[1]);
    for (const file of files) flipBit(file, 4 * readFileSync(file).length);
    const leftover = `${files[0]}.1.99999999.partial`;
    writeFileSync(leftover, 'half');
    const mended = await run();
    expect(mended).toMatchObject({ status: 0, stdout: both[0].stdout });
    expect(mended.stderr.match(/is missing or damaged, and is made again/g)).toHaveLength(3);
    expect(readFileSync(files[1]).equals(expert)).toBe(true);
    expect(existsSync(leftover)).toBe(false);

    flipBit(files[0], 999);
    const { stdout: ready } = await multitask(
      cwd,
      'plan',
      'experiment.json',
      '--experts',
      '2',
      '--ready',
    );
    const single = await run('--experts', '2', '--job', ready.split('\n')[0]);
    expect(single.status).toBe(0);
    expect(single.stderr).toMatch(/examples-.* is made again[^]*seed 2: done/);
  },
  SLOW,
);

test(
  'a system with init is fine-tuned, and its saved model scores what the run says',
  async () => {
    const cwd = newFolder();
    const sentences = await loadCorpus(PROPBANK.train);
    await writeModel(
      join(cwd, 'start.model'),
      train({ train: sentences.slice(0, 2) }, { epochs: 1, hiddenSize: 8 }),
    );
    const systems = { tuned: { tasks: ['propbank'], init: 'start.model' } };
    writeExperiment(experiment({ ...SMALL, systems, dev: PROPBANK.train }), cwd);
    const { stdout } = await multitask(cwd, 'run', 'experiment.json');
    await multitask(cwd, 'report', 'experiment.json', '--save-model', 'tuned.model');
    const [start, tuned] = ['start.model', 'tuned.model'].map(
      (name) => new Evaluator(new Labeller(readModel(join(cwd, name)))).add(sentences).result().f1,
    );
    expect(tuned).toBeGreaterThan(start);
    expect(stdout).toMatch(new RegExp(`^tuned +${tuned.toFixed(1)}`, 'm'));
  },
  SLOW,
);

test('fine-tuned models make no product', async () => {
  const rows = [{ name: 'all', system: 'alone', product: true }];
  await expect(plannerOf({ init: 'english-fast', rows })).rejects.toThrow('"alone" has "init"');
  const {
    experiment: { settings },
  } = await plannerOf({ init: 'english-fast' });
  expect(settings.rows.map(({ name }) => name)).toEqual(['alone', 'joint']);
});
