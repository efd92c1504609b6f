import { appendFileSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import type { Job, ScoreJob } from '../src/jobs/job.js';
import { runJobs } from '../src/jobs/runner.js';
import { FRAMENET, newFolder, plannerOf, PROPBANK } from './support/experiments.js';
import { pretendToRun, trainedIn } from './support/pretend.js';

const SEARCH = {
  systems: {
    alone: { tasks: ['framenet'], grid: { rate: [0.1, 0.2, 0.3] } },
    joint: { tasks: ['framenet', 'propbank'], gridFrom: 'alone' },
  },
};

/** Dev likes the rate 0.2, and test likes any other. */
const f1 = ({ label }: ScoreJob) =>
  label.includes('rate 0.2') === label.endsWith('dev') ? 60 : 40;

/** What the changed experiment must still do, after the plain one has run into the same folder. */
async function workAfterChange(changes: object) {
  const out = newFolder();
  await pretendToRun(await plannerOf({}, { out }));
  return pretendToRun(await plannerOf(changes, { out }));
}

describe('a grid', () => {
  test('is chosen on dev, its winner is the first expert, and the seeds go abreast', async () => {
    expect(trainedIn(await pretendToRun(await plannerOf(SEARCH), { f1 }))).toEqual([
      'alone, rate 0.1, seed 1',
      'alone, rate 0.2, seed 1',
      'alone, rate 0.3, seed 1',
      'joint, rate 0.2, seed 1',
      'alone, rate 0.2, seed 2',
      'joint, rate 0.2, seed 2',
    ]);
  });

  test('holds back the jobs that depend on its choice', async () => {
    const planner = await plannerOf(SEARCH);
    expect(planner.undecidedSystems()).toEqual(['alone', 'joint']);
    expect(trainedIn(planner.jobs())).toHaveLength(3);
  });

  test('passes over a point that diverged, and takes the first of equals', async () => {
    const planner = await plannerOf(SEARCH);
    await pretendToRun(planner, { diverges: ({ label }) => label.includes('rate 0.1') });
    expect(planner.chosenPoint('joint')).toEqual({ rate: 0.2 });
  });
});

describe('no expert is trained twice', () => {
  test('for another name, or a default that is spelt out', async () => {
    const systems = {
      other: { tasks: ['framenet', 'propbank'], objective: 'structured', shares: { propbank: 1 } },
    };
    expect(await workAfterChange({ systems })).toEqual([]);
  });

  test('for more experts', async () => {
    expect(trainedIn(await workAfterChange({ experts: 3 }))).toEqual([
      'alone, seed 3',
      'joint, seed 3',
    ]);
  });

  test('for the ends of the share curve', async () => {
    const shareCurve = { system: 'joint', task: 'propbank', shares: [0, 0.5, 1], seeds: 1 };
    expect(trainedIn(await workAfterChange({ shareCurve }))).toEqual([
      'joint, 0.5 of propbank, seed 1',
    ]);
  });

  test('for another frame model', async () => {
    const rows = [{ name: 'row', system: 'alone', product: true, frameModel: 'wsabie' }];
    expect((await workAfterChange({ rows })).map(({ kind }) => kind)).toEqual([
      'prepare',
      'score',
      'score',
    ]);
  });

  test('for data that has moved, unless it has changed too', async () => {
    const train = join(newFolder(), 'moved.jsonl');
    copyFileSync(PROPBANK.train, train);
    const tasks = { framenet: FRAMENET, propbank: { ...PROPBANK, train } };
    expect(await workAfterChange({ tasks })).toEqual([]);
    appendFileSync(train, '{"tokens":["More"]}\n');
    expect(trainedIn(await workAfterChange({ tasks }))).toEqual(['joint, seed 1', 'joint, seed 2']);
  });

  test('for a network size that a linear system does not have', async () => {
    const systems = { linear: { tasks: ['framenet'], potential: 'linear' } };
    const [small, large] = await Promise.all(
      [8, 64].map((hiddenSize) => plannerOf({ systems, hyperparameters: { hiddenSize } })),
    );
    expect(large.jobs()).toEqual(small.jobs());
  });
});

test.each([
  ['a hyperparameter', { hyperparameters: { epochs: 4 } }],
  ['the seed', { seed: 10 }],
  [
    'the features',
    { tasks: { framenet: { ...FRAMENET, features: 'extended' }, propbank: PROPBANK } },
  ],
  ['the dev set', { dev: FRAMENET.train }],
])('changing %s trains every expert anew', async (_, changes) => {
  expect(trainedIn(await workAfterChange(changes))).toHaveLength(4);
});

test('test is scored last, and after devOnly nothing else is left', async () => {
  const isOnTest = ({ label }: Job) => label.includes('Test');
  const out = newFolder();
  const onDev = await pretendToRun(await plannerOf({}, { out, devOnly: true }));
  const rest = await pretendToRun(await plannerOf({}, { out }));
  expect(onDev.filter(isOnTest)).toEqual([]);
  expect(rest.filter(isOnTest)).toHaveLength(rest.length);
  expect(await pretendToRun(await plannerOf())).toEqual([...onDev, ...rest]);
});

test('after a failure, running jobs finish and no more start', async () => {
  const planner = await plannerOf();
  const finished: string[] = [];
  const running = runJobs(planner, 2, async ({ label }) => {
    if (label.startsWith('framenet')) throw new Error('no room');
    await setTimeout(5);
    finished.push(label);
  });
  await expect(running).rejects.toThrow('no room');
  expect(finished).toEqual(['propbank, with log-linear frames']);
});
