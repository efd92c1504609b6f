import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { Labeller } from '@semrole/pipeline';
import { readModel } from '@semrole/pipeline/node';
import { Evaluator, train } from '@semrole/training';
import { loadCorpus } from '@semrole/training/node';
import type { Summary } from '../src/index.js';
import {
  BIN,
  demoData,
  experiment,
  FRAMENET,
  multitask,
  newFolder,
  PROPBANK,
  writeExperiment,
} from './support/experiments.js';

const SLOW = 300_000;
const ONE_EXPERT = { experts: 1, tests: {}, systems: { alone: { tasks: ['framenet'] } } };

const reportFile = (cwd: string, name: string, file: string) =>
  join(cwd, 'semrole-runs/reports', name, file);
const summaryIn = (cwd: string, name = 'experiment') =>
  JSON.parse(readFileSync(reportFile(cwd, name, 'results.json'), 'utf8')) as Summary;

function folderWith(changes: object) {
  const cwd = newFolder();
  writeExperiment(experiment(changes), cwd);
  return cwd;
}

describe('the demo', () => {
  const cwd = newFolder();
  beforeAll(async () => {
    expect(await multitask(cwd, 'run', 'demo', '--workers', '2')).toMatchObject({ status: 0 });
  }, SLOW);

  test('learns, and writes the page, its data and its figures', () => {
    const { missing, rows } = summaryIn(cwd, 'demo');
    expect(missing).toEqual([]);
    for (const { scores } of rows) expect(scores.Test?.mean.f1).toBeGreaterThan(80);
    expect(readdirSync(reportFile(cwd, 'demo', '')).sort()).toEqual([
      'frame-embeddings.svg',
      'index.html',
      'learning-curves.svg',
      'results.json',
      'role-embeddings.svg',
      'share-curve.svg',
    ]);
  });

  test('has nothing to do a second time, and writes the same report', async () => {
    const page = () => readFileSync(reportFile(cwd, 'demo', 'index.html'), 'utf8');
    const before = page();
    const { stderr } = await multitask(cwd, 'run', 'demo');
    expect(stderr).toMatch(/^The report is at .*\n$/);
    expect(page()).toBe(before);
  });

  test('saves a row as a model that scores what the report says, and labels both schemes', async () => {
    await multitask(cwd, 'report', 'demo', '--save-model', 'joint.model', '--row', 'Joint, PoE');
    const labeller = new Labeller(readModel(join(cwd, 'joint.model')));
    const gold = await loadCorpus(demoData('framenet-test.jsonl'));
    const { f1 } = new Evaluator(labeller, { predict: ['frames'] }).add(gold).result();
    expect(f1).toBe(summaryIn(cwd, 'demo').rows[3].scores.Test?.mean.f1);
    const { propositions } = labeller.labelRecord(gold[0], {
      scheme: 'both',
      predict: ['predicates'],
    });
    expect(propositions?.map(({ frame }) => frame)).toEqual(['sell.01', 'Commerce_sell']);
  });
});

test(
  'a head-word row scores as the library alone does, with and without senses',
  async () => {
    const hyperparameters = { epochs: 2, spanSize: 8, hiddenSize: 8 };
    const sentences = await loadCorpus(PROPBANK.train);
    const cwd = folderWith({
      ...ONE_EXPERT,
      tasks: { heads: { task: 'heads', train: PROPBANK.train, predict: ['frames'] } },
      systems: { only: { tasks: ['heads'] } },
      dev: PROPBANK.train,
      hyperparameters,
    });
    await multitask(cwd, 'run', 'experiment.json');
    const model = train(
      { task: 'heads', train: sentences, dev: sentences, features: 'paper' },
      hyperparameters,
    );
    const expected = new Evaluator(new Labeller(model), { predict: ['frames'] })
      .add(sentences)
      .result();
    const { f1, f1WithoutSenses } = summaryIn(cwd).rows[0].scores.dev?.mean ?? {};
    expect(expected).toMatchObject({ f1, withoutSenses: { f1: f1WithoutSenses } });
  },
  SLOW,
);

test(
  'trees that are parsed once score as those that a saved model parses itself',
  async () => {
    const tasks = { framenet: { ...FRAMENET, predict: ['trees', 'frames'] } };
    const cwd = folderWith({ ...ONE_EXPERT, tasks });
    await multitask(cwd, 'run', 'experiment.json');
    await multitask(cwd, 'report', 'experiment.json', '--save-model', 'model');
    const evaluator = new Evaluator(new Labeller(readModel(join(cwd, 'model'))), {
      predict: ['trees', 'frames'],
    });
    const { f1 } = evaluator.add(await loadCorpus(demoData('framenet-dev.jsonl'))).result();
    expect(summaryIn(cwd).rows[0].scores.dev?.mean.f1).toBe(f1);
  },
  SLOW,
);

test(
  'a killed run resumes, job by job, and ends with the same expert',
  async () => {
    const changes = {
      ...ONE_EXPERT,
      hyperparameters: { epochs: 60, patience: 60, spanSize: 8, hiddenSize: 8 },
    };
    const [unbroken, broken] = [folderWith(changes), folderWith(changes)];
    await multitask(unbroken, 'run', 'experiment.json');

    const child = spawn(process.execPath, [BIN, 'run', 'experiment.json'], { cwd: broken });
    child.stderr.on('data', (chunk) => String(chunk).includes('epoch 3,') && child.kill('SIGKILL'));
    await once(child, 'exit');
    let log = '';
    for (;;) {
      const [id] = (await multitask(broken, 'plan', 'experiment.json', '--ready')).stdout.split(
        '\n',
      );
      if (!id) break;
      const { status, stderr } = await multitask(broken, 'run', 'experiment.json', '--job', id);
      expect(status).toBe(0);
      log += stderr;
    }
    expect(log).toContain('resumed after epoch');
    const [expected, found] = [unbroken, broken].map((cwd) => {
      const folder = join(cwd, 'semrole-runs/experts');
      return readFileSync(join(folder, readdirSync(folder)[0]));
    });
    expect(found.equals(expected)).toBe(true);
    expect(readdirSync(join(broken, 'semrole-runs/checkpoints'))).toEqual([]);
  },
  SLOW,
);

test(
  'names stay text in the page, the figures and the terminal',
  async () => {
    const name = '<b>R&D</b>\u001b[2J';
    const cwd = folderWith({
      ...ONE_EXPERT,
      title: name,
      systems: { [name]: { tasks: ['framenet'] } },
    });
    const { stdout, stderr } = await multitask(cwd, 'run', 'experiment.json');
    const files = ['index.html', 'learning-curves.svg'].map((file) =>
      readFileSync(reportFile(cwd, 'experiment', file), 'utf8'),
    );
    for (const text of files) {
      expect(text).toContain('&lt;b&gt;R&amp;D');
      expect(text).not.toContain('<b>');
    }
    for (const text of [stdout, stderr, ...files]) expect(text).not.toContain('\u001b');
  },
  SLOW,
);

describe('mistakes', () => {
  test.each([
    [
      ['run', 'absent.json'],
      1,
      'there is no experiment "absent.json"; give the path of a JSON file, or one of demo',
    ],
    [['report', 'demo'], 1, 'semrole-runs holds no result of this experiment'],
    [['run', 'demo', '--job', 'train-0'], 1, 'the plan has no job "train-0"'],
    [['run', 'demo', '--workers', '0'], 2, 'Give a whole number from 1 to 256.'],
    [['report', 'demo', '--row', 'Joint'], 2, '--row needs --save-model'],
  ])('%j', async (parameters, status, message) => {
    expect(await multitask(newFolder(), ...parameters)).toEqual({
      status,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });

  test('a broken corpus is refused with its file and line', async () => {
    const broken = join(newFolder(), 'broken.jsonl');
    writeFileSync(broken, '{"tokens":["Fine"]}\n{"tokens":\n');
    const cwd = folderWith({ ...ONE_EXPERT, tasks: { framenet: { ...FRAMENET, train: broken } } });
    const { status, stderr } = await multitask(cwd, 'run', 'experiment.json');
    expect([status, stderr]).toEqual([
      1,
      expect.stringContaining(`semrole-multitask: ${broken}:2: `),
    ]);
  });

  test('a rate that diverges fails the run, after its report', async () => {
    const cwd = folderWith({ ...ONE_EXPERT, hyperparameters: { rate: 1e6 } });
    expect(await multitask(cwd, 'run', 'experiment.json')).toMatchObject({ status: 1 });
    expect(summaryIn(cwd).missing).toContain('Training diverged for alone, seed 1.');
  });
});
