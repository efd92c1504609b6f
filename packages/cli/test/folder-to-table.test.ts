import { expect, test } from '@jest/globals';
import { streamDocument } from '@semrole/documents';
import { workbench } from './support/workbench.js';

const { run, read } = workbench({
  'docs/chat.txt': '[09:14] ana: Ada fixed the printer.\n',
  'docs/guide.md':
    '---\ntitle: Zed wrote this\n---\n# Caching\n\nIt is fast. **Bob** read\nthe [guide](docs/guide.md).\n\n```js\nzed.sold(it);\n```\n\n- ✔ Cy paid the rent\n',
  'docs/license-deal.txt': 'Terms\n\n7.2 The tenant signed the lease.\n',
  'docs/news/page.html':
    '<script>Zed sold it.</script>\n<h1>Farms</h1><p>Tom &amp; Ann <b>bought</b> a farm.',
  'docs/one.json': '{\n  "text": "Di painted the fence."\n}\n',
  'docs/posts.json': '[\n  {"id": 1234567890123456789, "text": "Ed sold the boat."}\n]\n',
  'docs/records.jsonl': '{"text":"Flo baked a cake."}\n',
  'docs/reviews.tsv': 'body\tstars\nGus washed the car.\t5\n',
  'docs/scan.png': '\0',
  'docs/tickets.csv': 'id;body\r\n007;"Hello.\r\nHal wrote a letter."\r\n',
});

async function labelFolder() {
  const { status, stderr } = await run(
    'label -i docs/ -o docs/events.csv --text-column body --model english-fast',
  );
  expect([status, stderr]).toEqual([0, 'Passed over: docs/scan.png\n']);
  const table = streamDocument(read('docs/events.csv').toString(), {
    format: 'csv',
    textColumn: 'sentence',
  });
  const rows = [];
  for await (const { record } of table) {
    const cells = ['file', 'line', 'id', 'arg0', 'lemma', 'arg1', 'stars'];
    if (Reflect.get(record, 'arg0')) rows.push(cells.map((name) => Reflect.get(record, name)));
  }
  return rows;
}

test('a folder of every kind becomes one table, which the next run does not read', async () => {
  const rows = await labelFolder();
  expect(await labelFolder()).toEqual(rows);
  expect(rows).toEqual([
    ['docs/chat.txt', '1', '', 'Ada', 'fix', 'the printer', ''],
    ['docs/guide.md', '6', '', 'Bob', 'read', 'the guide', ''],
    ['docs/guide.md', '13', '', 'Cy', 'pay', 'the rent', ''],
    ['docs/license-deal.txt', '3', '', 'The tenant', 'sign', 'the lease', ''],
    ['docs/news/page.html', '2', '', 'Tom & Ann', 'buy', 'a farm', ''],
    ['docs/one.json', '1', '', 'Di', 'paint', 'the fence', ''],
    ['docs/posts.json', '2', '1234567890123456789', 'Ed', 'sell', 'the boat', ''],
    ['docs/records.jsonl', '1', '', 'Flo', 'bake', 'a cake', ''],
    ['docs/reviews.tsv', '2', '', 'Gus', 'wash', 'the car', '5'],
    ['docs/tickets.csv', '3', '007', 'Hal', 'write', 'a letter', ''],
  ]);
});
