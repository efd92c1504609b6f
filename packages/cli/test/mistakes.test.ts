import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { SALES } from './support/corpora.js';
import { jsonLines, workbench } from './support/workbench.js';

const bench = workbench({
  'sales.jsonl': jsonLines(SALES),
  'one.jsonl': jsonLines(SALES.slice(0, 1)),
  'folder/notes.txt': 'Bees swarm.\n',
});

test.each([
  ['label Go --k-best 0', 2, "argument '0' is invalid. Give a whole number of at least 1."],
  ['label -i \u001b[2J.txt', 1, '\\u001b[2J.txt: there is no such file or folder'],
  ['label Go --model folder', 1, 'folder: it cannot be read'],
  ['convert sales.jsonl -o folder/../sales.jsonl', 2, 'the output would replace an input'],
  ['train missing.jsonl --out sales.jsonl/model', 1, 'sales.jsonl/model: it cannot be written'],
  ['train folder/notes.txt --out model', 1, 'read as text, it has no propositions'],
  ['evaluate ewt:dev', 1, 'run "semrole data fetch ewt"'],
  ['score sales.jsonl one.jsonl', 1, 'one.jsonl: it has 1 sentence, and gold has 10'],
])('%j gives one line that names the cause', async (command, status, cause) => {
  const outcome = await bench.run(command);
  expect(outcome).toEqual({ status, stdout: '', stderr: expect.stringContaining(cause) });
  expect(outcome.stderr).toMatch(/^error: .*\n(\(add --help for usage\)\n)?$/);
  expect(bench.read('sales.jsonl').toString()).toBe(jsonLines(SALES));
});

test("--version is the package's", async () => {
  const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  expect(await bench.output('--version')).toBe(`${version}\n`);
});
