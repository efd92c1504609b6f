import { spawnSync } from 'node:child_process';
import { openSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { SEMROLE } from '../../../test/support/listening.js';
import { SALES } from './support/corpora.js';
import { jsonLines, parseLines, workbench } from './support/workbench.js';

const bench = workbench({ 'sales.jsonl': jsonLines(SALES) });
const LABEL = 'label --model english-fast';

test('several inputs give one table, by the ending of its name', async () => {
  bench.write('deeds/a.txt', 'It rained.\nThe orchard was not sold by the widow.\n');
  bench.write('more.jsonl', '{"id":1234567890123456789,"text":"Ada sold a loom.","error":0.25}\n');
  await bench.output(`${LABEL} -i deeds -i more.jsonl --lemma sell,buy -o events.csv`);
  expect(bench.read('events.csv').toString().trim().split('\r\n')).toEqual([
    expect.stringMatching(/^file,line,page,id,lemma,frame,factuality,.*,sentence,error$/),
    expect.stringMatching(/^deeds.a.txt,2,,,sell,sell.01,\w*,true,,,the widow,\w*,The orchard,/),
    expect.stringMatching(/^more.jsonl,1,,1234567890123456789,sell,.*,Ada sold a loom.,0.25$/),
  ]);
});

test('an output inside the input folder is not read by the next run', async () => {
  bench.write('n/a.txt', 'Wasps sting.');
  await bench.output('convert n -o n/out.jsonl');
  await bench.output('convert n -o n/out.jsonl');
  expect(parseLines(bench.read('n/out.jsonl').toString())).toMatchObject([
    { text: 'Wasps sting.' },
  ]);
});

test.each([
  `${LABEL} -i own -o`,
  'convert own -o',
  'train own --out',
  'train-syntax own --out',
  'evaluate own --html',
])('%s does not replace a file of the folder', async (command) => {
  bench.write('own/train.jsonl', jsonLines(SALES));
  const outcome = await bench.run(`${command} own/train.jsonl`);
  expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining('replace an input') });
  expect(bench.read('own/train.jsonl').toString()).toBe(jsonLines(SALES));
});

test('a file that is not read gives 1 once the others are, or 0 under --skip-invalid', async () => {
  bench.write('part/a.csv', 'id,body\n1,Bob paid.');
  bench.write('part/b.txt', 'Wasps sting.');
  const outcome = await bench.run('convert part --to text');
  expect(outcome).toEqual({
    status: 1,
    stdout: expect.stringContaining('Wasps sting.'),
    stderr: expect.stringMatching(/a.csv:1: .*--text-column.*\n1 file could not be read/),
  });
  expect((await bench.run('convert part --to text --skip-invalid')).status).toBe(0);
});

test('a table on a pipe has a column that comes late, and a row for each sentence', async () => {
  const { child, ended } = bench.start(`${LABEL} --to csv`);
  child.stdin.write('{"text":"Ada sold a loom."}\n');
  await new Promise((resolve) => setTimeout(resolve, 1000));
  child.stdin.end('{"text":"Bob left. Never paid. Closed the ticket.","customer":"ACME"}\n');
  const lines = (await ended).stdout.trim().split('\r\n');
  expect(lines[0]).toMatch(/,sentence,customer$/);
  expect(lines).toContainEqual(expect.stringMatching(/,pay,.*,Never paid.,ACME$/));
});

test("a terminal is shown the text's control characters, and a pipe is given them", async () => {
  bench.write('escape.jsonl', jsonLines([{ ...SALES[0], note: '\u001b[2J\u009b' }]));
  bench.write('terminal.cjs', 'process.stdout.isTTY = true;');
  for (const to of ['csv', 'tsv', 'jsonl']) {
    const { ended } = bench.start(`convert escape.jsonl --to ${to}`, [
      '--require',
      bench.path('terminal.cjs'),
    ]);
    expect((await ended).stdout).toContain('\\u001b[2J\\u009b');
  }
  expect(await bench.output('convert escape.jsonl --to csv')).toContain('\u001b[2J\u009b');
});

test('a run cannot append to its own input', () => {
  const [program, ...words] = [...SEMROLE, 'convert', bench.path('sales.jsonl')];
  const output = openSync(bench.path('sales.jsonl'), 'a');
  const { status, stderr } = spawnSync(program, words, { stdio: ['ignore', output, 'pipe'] });
  expect([status, String(stderr)]).toEqual([2, expect.stringContaining('goes to this input')]);
  expect(bench.read('sales.jsonl').toString()).toBe(jsonLines(SALES));
});

test.each([
  ['only bad records', '{"txet":"Hi"}\n{oops\n'],
  ['nothing', ''],
])("an input of %s leaves the earlier file, and no killed run's draft", async (_, input) => {
  bench.write('good.jsonl', 'earlier');
  bench.write('good.jsonl.999999999.partial', 'half');
  const outcome = await bench.run('convert - --from jsonl --skip-invalid -o good.jsonl', { input });
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringContaining('left as it was') });
  expect(bench.list('good')).toEqual(['good.jsonl']);
  expect(bench.read('good.jsonl').toString()).toBe('earlier');
});

test('offsets in bytes lead into the file itself', async () => {
  const source = Buffer.from('🦊 ran.\n\nZoë left. Zoë sold 🦊 a café.\n');
  bench.write('fox.txt', source);
  const events = parseLines(await bench.output(`${LABEL} -i fox.txt --to events --offsets bytes`));
  const { offset, roles } = events.at(-1);
  expect(roles.length).toBeGreaterThan(1);
  for (const { start, end, text } of roles) {
    expect(source.subarray(offset + start, offset + end).toString()).toBe(text);
  }
});

test("a page takes its file's name as its title", async () => {
  expect(await bench.output('convert sales.jsonl --to html')).toContain('<title>sales.jsonl<');
});

test('Ctrl-C breaks into work that would take hours, and leaves no draft', async () => {
  const { child, until, ended } = bench.start(
    `${LABEL} --from jsonl --k-best 1000 --max-tokens 9000 --workers 1 -o long.jsonl`,
  );
  child.stdin.write('{oops}\n');
  await until('stderr', /<stdin>:1/);
  const tokens = Array(4000).fill('run');
  child.stdin.write(jsonLines([{ tokens, predicates: [...tokens.keys()] }]));
  await new Promise((resolve) => setTimeout(resolve, 500));
  child.kill('SIGINT');
  expect((await ended).status).toBe('SIGINT');
  expect(bench.list('long')).toEqual([]);
});
