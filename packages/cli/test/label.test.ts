import { readdirSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import type { Sentence } from '@semrole/core';
import { loadEnglish } from '@semrole/model-en';
import { jsonLines, parseLines, workbench } from './support/workbench.js';

const bench = workbench();
const ESCAPE = '\u001b';

test('a text gives the records that the library does', async () => {
  const text = '  🦊 Zoë\tsold\u00a0her   bike.\r\n\r\nTwo coffees, no sugar.';
  const output = await bench.output(['label', text, '--k-best', '2']);
  expect(output).toBe(jsonLines((await loadEnglish()).labelText(text, { kBest: 2 })));
  expect(parseLines(output)).toHaveLength(2);
});

test('a text loads no reader, scorer, trainer, pool or HTML view', async () => {
  await bench.output(['label', 'Bees swarm.'], { env: { NODE_V8_COVERAGE: bench.path('loaded') } });
  const [report] = readdirSync(bench.path('loaded'));
  const { result } = JSON.parse(bench.read(`loaded/${report}`).toString());
  const modules: string[] = result.map(({ url }: { url: string }) => url);
  const needless =
    /node_modules\/(tar|yauzl|saxes|piscina)\/|(datasets|scoring)\/dist|pipeline\/dist\/training|dist\/html/;
  expect(modules).toContainEqual(expect.stringContaining('commands/label.js'));
  expect(modules.filter((url) => needless.test(url))).toEqual([]);
});

test('bad records keep their place, are named by file and line, and fail the run', async () => {
  const records = [{ id: 1, text: 'Bees swarm.' }, { text: 'figs, '.repeat(700) }, { text: '' }];
  bench.write('mixed.jsonl', `${jsonLines(records)}{"text": ${ESCAPE}[2J}\n`);
  const { status, stdout, stderr } = await bench.run('label -i mixed.jsonl');
  expect(parseLines(stdout).map(({ error }: Sentence) => [error?.code, error?.line])).toEqual([
    [undefined, undefined],
    ['LIMIT_EXCEEDED', 2],
    [undefined, undefined],
    ['BAD_RECORD', 4],
  ]);
  expect(stderr).toMatch(/^warning: mixed.jsonl:2: .*\nwarning: mixed.jsonl:4: .*\n2 records/);
  expect(stderr).not.toContain(ESCAPE);
  expect(status).toBe(1);

  const skipping = await bench.run('label -i mixed.jsonl --skip-invalid -o mixed.out.jsonl.gz');
  expect(skipping).toMatchObject({ status: 0, stdout: '' });
  expect(gunzipSync(bench.read('mixed.out.jsonl.gz')).toString()).toBe(stdout);
});

test('one worker and two give the same bytes, a record for each line', async () => {
  const lines = Array.from({ length: 400 }, (_, index) => `Omar sold ${index} kayaks. He left.`);
  const input = `${lines.join('\n')}\n`;
  const [one, two] = await Promise.all(
    [1, 2].map((workers) =>
      bench.output(`label --lines --model english-fast --workers ${workers}`, { input }),
    ),
  );
  expect(parseLines(one).map(({ text }) => text)).toEqual(lines);
  expect(two).toBe(one);
});

test('output starts before input ends, and a closed pipe ends the run quietly', async () => {
  const { child, until, ended } = bench.start('label --lines');
  child.stdin.write('Bees swarm.\n');
  expect(JSON.parse(await until('stdout', /\n/)).text).toBe('Bees swarm.');
  child.stdout.destroy();
  child.stdin.write('Wasps sting.\n');
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test('Ctrl-C, even twice, leaves an earlier output as it was', async () => {
  bench.write('kept.jsonl', 'earlier');
  const { child, until, ended } = bench.start('label --from jsonl -o kept.jsonl');
  child.stdin.write('{"text":"Bees swarm."}\n{\n');
  await until('stderr', /<stdin>:2/);
  expect(bench.list('kept')).toHaveLength(2);
  child.kill('SIGINT');
  child.kill('SIGINT');
  expect((await ended).status).toBe('SIGINT');
  expect(bench.list('kept')).toEqual(['kept.jsonl']);
  expect(bench.read('kept.jsonl').toString()).toBe('earlier');
});

test('--model and --syntax take the names of the bundled models', async () => {
  const text = 'The sensor records the temperature.';
  const [usual, fast] = await Promise.all([loadEnglish(), loadEnglish({ model: 'english-fast' })]);
  const lent = await loadEnglish({ parser: fast.model.parser });
  const outputs = await Promise.all(
    [
      ['--model', 'english'],
      ['--model', 'English-Fast'],
      ['--syntax', 'english-fast'],
    ].map((choice) => bench.output(['label', text, ...choice])),
  );
  expect(outputs).toEqual([usual, fast, lent].map((each) => jsonLines(each.labelText(text))));
  expect(outputs[1]).not.toBe(outputs[0]);
});
