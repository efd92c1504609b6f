// Every command, and every part that is loaded on first use, from the installed bundle.
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { streamDocument } from '@semrole/documents';
import type { installedPackage } from './installed.js';
import { startListening } from './listening.js';
import { shownTables } from './manual.js';
import { describeWithOnnx } from './onnx.js';
import { outputOf, ROOT, run } from './workspace.js';

const KINDS = join(ROOT, 'packages/documents/test/fixtures/kinds');
const FAST = '--model english-fast';

export function describeInstalledCommands({
  project,
  written,
}: ReturnType<typeof installedPackage>) {
  const bin = join(project, 'node_modules/.bin');
  const env = {
    PATH: [bin, process.env.PATH].join(delimiter),
    SEMROLE_DATA: join(project, 'data'),
    no_proxy: '127.0.0.1',
  };
  const options = { cwd: project, env };
  const shell = (command: string) =>
    outputOf(['bash', '-e', '-o', 'pipefail', '-c', command], options);

  async function rowsIn(file: string) {
    const rows = [];
    const bytes = readFileSync(join(project, file));
    for await (const { record } of streamDocument(bytes, { file, textColumn: 'sentence' }))
      rows.push(record);
    return rows;
  }

  describe('the installed command', () => {
    beforeAll(() => {
      cpSync(join(ROOT, 'examples'), join(project, 'examples'), { recursive: true });
      cpSync(KINDS, join(project, 'kinds'), { recursive: true });
    });

    test.each(['csv', 'xlsx'])(
      'reads every kind of document into a table in %s',
      async (ending) => {
        await shell(`semrole label -i kinds -o kinds.${ending} --workers 2 ${FAST}`);
        const sale = { lemma: 'sell', arg0: 'Ada', arg1: 'a loom' };
        expect(await rowsIn(`kinds.${ending}`)).toMatchObject(readdirSync(KINDS).map(() => sale));
      },
    );

    test.each(shownTables('docs/tutorial.md'))(
      'gives what the tutorial shows for $file',
      async ({ command, file, rows }) => {
        await shell(command);
        expect(await rowsIn(file)).toMatchObject(rows);
      },
    );

    test("gives the rows of the README's table", async () => {
      const [{ command, file, rows }] = shownTables('README.md');
      await shell(command.replace('npm start --', 'semrole'));
      expect(await rowsIn(file)).toEqual(expect.arrayContaining(rows.map(expect.objectContaining)));
    });

    test('trains, joins, evaluates, scores, converts and inspects', async () => {
      const [train, dev] = ['train', 'dev'].map((name) => `examples/recipes/${name}.jsonl`);
      const report = await shell(`
        semrole label -i examples/notes.txt -o notes.conllu ${FAST}
        semrole train-syntax notes.conllu --epochs 1 --out parser.safetensors
        semrole train ${train} --syntax english-fast --experts 2 --epochs 2 --out a.safetensors
        semrole train ${train} --init english-fast --epochs 1 --out tuned.safetensors
        semrole ensemble a.safetensors a.safetensors --out b.safetensors
        semrole evaluate ${dev} --model b.safetensors --html errors.html
        semrole convert ${dev} -o dev.props
        semrole score ${dev} dev.props
        semrole inspect parser.safetensors
        tar czf kinds.tar.gz kinds && semrole convert kinds.tar.gz --to html
        semrole-multitask run demo --out demo`);
      expect(report).toMatch(
        /Overall( +\d+){3}( +100.00){3}[^]*semrole-parser[^]*Ada sold Bob a loom/,
      );
    });

    test('serves, and answers a pipe', async () => {
      const serve = [join(bin, 'semrole'), ...`serve --port 0 --workers 1 ${FAST}`.split(' ')];
      const server = await startListening(serve);
      const answer = fetch(`${server.url}/label?from=pdf&to=csv`, {
        method: 'POST',
        body: readFileSync(join(KINDS, 'sale.pdf')),
      });
      expect(await answer.then((reply) => reply.text()).finally(server.stop)).toContain('sell.01');

      written('request.jsonl', '{"id":1,"query":"to=events","paths":["kinds/sale.docx"]}\n');
      // The pipe ends with its input, so that is held open until the answer has come.
      const piped = `(cat request.jsonl; until grep -q '{"id":1}' answer; do sleep 0.1; done) | semrole pipe ${FAST} > answer`;
      expect(await shell(`touch answer; ${piped}; cat answer`)).toContain('"frame":"sell.01"');
    });

    test('downloads from a mirror, and checks what came', async () => {
      const mirror = createServer((_, response) => response.end('ada 0.1 0.2\nsold 0.3 0.4\n'));
      await once(mirror.listen(0, '127.0.0.1'), 'listening');
      const address = `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/vectors.txt`;
      const fetching = run(
        [join(bin, 'semrole'), 'data', 'fetch', 'vectors', '--source', address],
        options,
      );
      const { stderr } = await fetching.finally(() => mirror.close());
      expect(stderr).toMatch(
        /Preparing\nerror: the download is not vectors .* SHA-256 is e6d66650/,
      );
    });

    test('says how to install the native engine, which it does not bring', async () => {
      const { stderr } = await run(
        [join(bin, 'semrole'), 'label', 'Hi', '--engine', 'onnx'],
        options,
      );
      expect(stderr).toContain('npm install --ignore-scripts onnxruntime-node');
    });

    describeWithOnnx('once that is installed', () => {
      test('labels on it', async () => {
        const name = 'node_modules/onnxruntime-node';
        symlinkSync(join(ROOT, name), join(project, name));
        const command = 'semrole label -i kinds/sale.txt --engine onnx --workers 2';
        expect(await shell(command)).toContain('sell.01');
      });
    });

    test('the example turns a folder into a graph', async () => {
      expect(await shell('node examples/graph.js examples/tutorial')).toContain(
        '<edge source="Torvald Packaging" target="paper mill"><data key="label">buy</data></edge>',
      );
    });
  });
}
