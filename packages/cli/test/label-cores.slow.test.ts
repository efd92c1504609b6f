import { expect, test } from '@jest/globals';
import { workbench } from './support/workbench.js';

const LINES = Array.from({ length: 4000 }, (_, at) => `Ada sold ${at} looms to Bob.\n`);
const bench = workbench({ 'long.txt': LINES.join('') });

test('a long run, which may move to every core, gives what one thread does', async () => {
  const command = 'label --lines -i long.txt --to conll2005 --model english-fast';
  const alone = await bench.output(`${command} --workers 1`);
  expect(alone.match(/\(V\*\)/g)?.length).toBeGreaterThanOrEqual(LINES.length);
  expect(await bench.output(command)).toBe(alone);
}, 300_000);
