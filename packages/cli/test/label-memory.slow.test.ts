import { expect, test } from '@jest/globals';
import { workbench } from './support/workbench.js';

const WARM_UP = 5_000;
/** The word caches fill and empty in cycles that divide this, so both probes find them equally full. */
const LINES = 60_000;

/** Prints the memory that outlives a full collection, each time that the process is signalled. */
const PROBE = `process.on('SIGUSR2', () => {
  // Dead buffers are freed on another thread, which only the next collection waits for.
  gc();
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  console.error('bytes', heapUsed + arrayBuffers);
});`;

const bench = workbench({ 'probe.cjs': PROBE });

test('memory stays flat over 60,000 lines, each with a new nonsense word', async () => {
  const nodeOptions = ['--expose-gc', '--require', bench.path('probe.cjs')];
  const { child, until, ended } = bench.start(
    'label --lines --to text --model english-fast --workers 1',
    nodeOptions,
  );
  let [sent, probes] = [0, 0];

  async function memoryAfter(lines: number) {
    const word = () => `zor${(sent++).toString(36)}ks`;
    const words = Array.from({ length: lines - sent }, word);
    child.stdin.write(words.map((each) => `Sell ${each}\n`).join(''));
    await until('stdout', new RegExp(`${words.at(-1)}\n$`));
    child.kill('SIGUSR2');
    const figures = await until('stderr', new RegExp(`(bytes \\d+\n){${++probes}}`));
    return Number(figures.split(' ').at(-1));
  }

  const [early, late] = [await memoryAfter(WARM_UP), await memoryAfter(WARM_UP + LINES)];
  child.stdin.end();
  expect((await ended).stdout.split('\n')).toHaveLength(WARM_UP + LINES + 1);
  // Remembering each word would take more than this.
  expect(late - early).toBeLessThan(20 * LINES);
}, 1_200_000);
