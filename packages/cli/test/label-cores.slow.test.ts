import { availableParallelism } from 'node:os';
import { expect, test } from '@jest/globals';
import { workbench } from './support/workbench.js';

const LINES = Array.from({ length: 12_000 }, (_, at) => `Ada sold ${at} looms to Bob.\n`);

/** Each thread runs this first. It counts the records that workers write. */
const PROBE = `
const { isMainThread } = require('node:worker_threads');
const { stringify } = JSON;
if (!isMainThread) {
  JSON.stringify = (value, ...rest) => {
    if (value?.propositions) require('node:fs').appendFileSync('on-workers.txt', '.');
    return stringify(value, ...rest);
  };
}`;

const bench = workbench({ 'long.txt': LINES.join(''), 'probe.cjs': PROBE, 'on-workers.txt': '' });

test('a long run moves to the workers, and gives what one thread does', async () => {
  const command = 'label --lines -i long.txt --to conll2005 --model english-fast';
  const env = { NODE_OPTIONS: `--require ${bench.path('probe.cjs')}` };
  const alone = await bench.output(`${command} --workers 1`, { env });
  expect(alone.match(/\(V\*\)/g)?.length).toBeGreaterThanOrEqual(LINES.length);
  expect(bench.read('on-workers.txt')).toHaveLength(0);

  expect(await bench.output(command, { env })).toBe(alone);
  const onWorkers = bench.read('on-workers.txt').length;
  expect(onWorkers > 0).toBe(availableParallelism() > 1);
  expect(onWorkers).toBeLessThan(LINES.length);
}, 300_000);
