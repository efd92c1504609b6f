import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readCorpus } from '@semrole/corpus-readers/node';
import { Header } from 'tar';
import { resolveCorpus } from '../src/index.js';

export type Files = Record<string, string | Buffer>;

export function folderOf(parent: string, files: Files = {}): string {
  const folder = mkdtempSync(join(parent, 'my données '));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Built by hand, since `tar` itself would not write a path that leaves its folder. */
export function tarOf(files: Files, links: Record<string, string> = {}): Buffer {
  const header = (fields: ConstructorParameters<typeof Header>[0]): Buffer => {
    const block = Buffer.alloc(512);
    new Header(fields).encode(block);
    return block;
  };
  const linkBlocks = Object.entries(links).map(([path, linkpath]) =>
    header({ path, linkpath, size: 0, type: 'SymbolicLink' }),
  );
  const fileBlocks = Object.entries(files).flatMap(([path, text]) => {
    const content = Buffer.from(text);
    const padding = Buffer.alloc(-content.length & 511);
    return [header({ path, size: content.length, type: 'File' }), content, padding];
  });
  return gzipSync(Buffer.concat([...linkBlocks, ...fileBlocks, Buffer.alloc(1024)]));
}

function zipRecord(size: number, fields: Record<number, number>): Buffer {
  const bytes = Buffer.alloc(size);
  for (const [offset, value] of Object.entries(fields)) bytes.writeUInt32LE(value, Number(offset));
  return bytes;
}

/** A zip file of uncompressed entries, with only the fields that locate them. */
export function zipOf(files: Files): Buffer {
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, text] of Object.entries(files)) {
    const [name, content] = [Buffer.from(path), Buffer.from(text)];
    const sizes = { 20: content.length, 24: content.length, 28: name.length };
    const listing = zipRecord(46, { 0: 0x02014b50, ...sizes, 42: body.length });
    directory = Buffer.concat([directory, listing, name]);
    body = Buffer.concat([body, zipRecord(30, { 0: 0x04034b50, 26: name.length }), name, content]);
  }
  const count = Object.keys(files).length;
  const end = zipRecord(22, { 0: 0x06054b50, 10: count, 12: directory.length, 16: body.length });
  return Buffer.concat([body, directory, end]);
}

export const FRAMES: Files = {
  'release/README.md': 'Not a frame.',
  'release/frames/weave.xml': `<frameset><predicate lemma="weave"><roleset id="weave.01" name="make cloth">
    <roles><role n="0" f="pag" descr="weaver"/></roles></roleset></predicate></frameset>`,
};

const TREES = `# text = Bees can't
1\tBees\tbee\tNOUN\tNNS\t_\t2\tnsubj\t_\t_
2-3\tcan't\t_\t_\t_\t_\t_\t_\t_\t_
2\tca\tcan\tAUX\tMD\t_\t0\troot\t_\t_
3\tn't\tnot\tPART\tRB\t_\t2\tadvmod\t_\t_
3.1\tswim\tswim\tVERB\tVB\t_\t_\t_\t_\t_

1\tNo\tno\tINTJ\tUH\t_\t0\troot\t_\t_
`;

const SKELETON = `doc 0 0   [WORD] NNS (S* -   -      (ARG0*)
doc 0 1   [WORD] MD  *   can can.01 (V*)
doc 0 2   [WORD] RB  *)  -   -      (ARGM-NEG*)

doc 1 0   [WORD] UH  (S* -   -
doc 1 1   [WORD] .   *)  -   -
`;

/** EWT's upstream layout, with a sentence that does not align and a document without roles. */
export const EWT: Files = {
  'propbank/docs/evaluation/ewt.train.txt': 'email/00/bees.xml\nemail/00/bare.xml\n',
  'propbank/docs/evaluation/ewt.dev.txt': 'email/00/bees.xml.conllu\r\n',
  'propbank/docs/evaluation/ewt.test.txt': 'email/00/bees.xml',
  'propbank/data/google/ewt/email/00/bees.xml.gold_skel': SKELETON,
  'ud/not-to-release/sources/email/bees.xml.conllu': TREES.replaceAll('\n', '\r\n'),
  'ud/not-to-release/sources/email/bare.xml.conllu': TREES,
};

export async function readNamed(name: string, root: string | undefined) {
  const { path, options } = resolveCorpus(name, { root });
  const records = [];
  for await (const { record, failure } of readCorpus(path, options)) {
    if (failure) throw failure;
    records.push(record);
  }
  return records;
}
