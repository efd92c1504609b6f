import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { bundledExperiments } from '../src/bundled-experiments.js';
import { JsonSource } from '../src/experiment/json-source.js';
import { loadExperiment } from '../src/experiment/load.js';
import { parseSettings } from '../src/experiment/parse.js';
import {
  demoData,
  experiment,
  EXPERIMENTS,
  FRAMENET,
  newFolder,
  writeExperiment,
} from './support/experiments.js';

const CLEAN = `{
  "tasks": {
    "spans": { "task": "spans", "train": "train.jsonl" },
    "heads": { "task": "heads", "train": "train.jsonl" }
  },
  "dev": "dev.jsonl",
  "experts": 2,
  "systems": {
    "first": { "tasks": ["spans"], "grid": { "rate": [0.1, 0.2] } },
    "second": { "tasks": ["spans", "heads"], "gridFrom": "first" }
  },
  "comparisons": [["first", "second, PoE"]]
}
`;

const parse = (text: string) => parseSettings(new JsonSource('x.json', text));

test.each(bundledExperiments())('the bundled %s is valid', (name) => {
  expect(parse(readFileSync(join(EXPERIMENTS, `${name}.json`), 'utf8')).rows).not.toHaveLength(0);
});

test('rows are by default the single models and then the products', () => {
  const names = parse(CLEAN).rows.map(({ name }) => name);
  expect(names).toEqual(['first', 'second', 'first, PoE', 'second, PoE']);
});

test.each([
  ['"dev": "dev.jsonl",', '', '1: dev is missing; give a path, or an object with a "path"'],
  ['"experts": 2', '"experts": "2"', '7: experts is "2"; give a number'],
  ['"experts": 2', '"experts": 1000', '7: experts is 1000; give at most 100'],
  [
    '"experts": 2',
    '"experts": 2, "experts": 3',
    '7: "experts" is given twice; remove or rename one',
  ],
  [
    '"task": "heads"',
    '"task": "head"',
    '4: tasks.heads.task is "head"; use one of spans, heads, framenet',
  ],
  ['[0.1, 0.2]', '[0.1,\n0]', '10: systems.first.grid.rate[1] is 0; give more than 0'],
  [
    '"gridFrom"',
    '"gridfrom"',
    '10: systems.second has no setting "gridfrom"; use one of tasks, init, shares, potential, objective, experts, hyperparameters, grid, gridFrom',
  ],
  [
    '"gridFrom": "first"',
    '"gridFrom": "second"',
    '10: "second" is not a system with a grid; use one of "first"',
  ],
  ['["spans"]', '["span"]', '9: "span" is not a task; use one of "spans", "heads"'],
  [
    '["spans", "heads"]',
    '["spans", "spans"]',
    '10: the task "spans" is given twice; remove or rename one',
  ],
  [
    '["spans", "heads"]',
    '["heads"]',
    '10: this system is scored on heads, and the first on spans; list first the task that the dev and test sets belong to',
  ],
  [
    '["spans"]',
    '["spans"], "shares": { "spans": 0 }',
    '9: the task that is scored, "spans", has a share of 0; give more than 0',
  ],
  [
    '"second, PoE"',
    '"third"',
    '12: "third" is not a row; use one of "first", "second", "first, PoE", "second, PoE"',
  ],
  [
    '"experts": 2,',
    '"experts": 2',
    '8: this is not JSON: Unexpected token String found; check the commas, double quotes and brackets, and save it as UTF-8',
  ],
])('explains %j changed to %j', (from, to, message) => {
  expect(() => parse(CLEAN.replace(from, to))).toThrow(new Error(`x.json:${message}`));
});

test('one expert in place of several keeps the rows of products', () => {
  const { experts, rows } = parseSettings(new JsonSource('x.json', CLEAN), 1);
  expect([experts, rows]).toEqual([1, parse(CLEAN).rows]);
});

test('refuses a huge grid without listing it', () => {
  const values = JSON.stringify(Array.from({ length: 1000 }, (_, index) => index + 1));
  const grid = `"rate": ${values}, "epochs": ${values}, "spanSize": ${values}`;
  expect(() => parse(CLEAN.replace('"rate": [0.1, 0.2]', grid))).toThrow('over the limit of 1000');
});

describe('a file as people save it', () => {
  const clean = JSON.stringify(experiment(), null, 2);
  test.each([
    ['a BOM', `\ufeff${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['tabs and blank lines', clean.replaceAll('\n  ', '\n\n\t')],
    ['comments and a trailing comma', `// Mine\n${clean.replace(/\n}$/, ', /* end */\n}')}`],
    ['keywords in capitals', clean.replace('"frames"', '"Frames"').replace('"spans"', '"SPANS"')],
  ])('may have %s', async (_, text) => {
    expect(await loadExperiment(writeExperiment(text))).toEqual(
      await loadExperiment(writeExperiment(clean)),
    );
  });

  test('keeps its line numbers under CRLF', () => {
    expect(() => parse(CLEAN.replace(': 2', ': 0').replaceAll('\n', '\r\n'))).toThrow('x.json:7:');
  });
});

describe('paths', () => {
  test('count from the experiment file', async () => {
    const folder = newFolder();
    copyFileSync(demoData('framenet-dev.jsonl'), join(folder, 'dev.jsonl'));
    const { sets } = await loadExperiment(
      writeExperiment(experiment({ dev: 'dev.jsonl' }), folder),
    );
    expect(sets.get('dev')?.source.path).toBe(join(folder, 'dev.jsonl'));
  });

  test('take variables, and name one that is not set', async () => {
    const file = writeExperiment(experiment({ dev: '${LICENSED_DATA}/framenet-dev.jsonl' }));
    await expect(loadExperiment(file)).rejects.toThrow(
      /experiment\.json:\d+: the variable LICENSED_DATA is not set; set it/,
    );
    process.env.LICENSED_DATA = demoData('');
    const { sets } = await loadExperiment(file);
    expect(sets.get('dev')?.source.path).toBe(demoData('framenet-dev.jsonl'));
  });

  test('are all checked before any work, except those of test under devOnly', async () => {
    const file = writeExperiment(experiment({ tests: { Test: 'absent.jsonl' } }));
    await expect(loadExperiment(file)).rejects.toThrow(/json:\d+: .*absent\.jsonl cannot be read/);
    expect([...(await loadExperiment(file, { devOnly: true })).sets.keys()]).toEqual(['dev']);
  });

  test('must include a lexicon for FrameNet', async () => {
    const changes = {
      tasks: { framenet: { ...FRAMENET, lexicon: undefined } },
      systems: { alone: { tasks: ['framenet'] } },
    };
    await expect(loadExperiment(writeExperiment(experiment(changes)))).rejects.toThrow(
      'the task "framenet" has no lexicon',
    );
  });
});
