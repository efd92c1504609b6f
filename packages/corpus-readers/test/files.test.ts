import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, test } from '@jest/globals';
import {
  detectFormat,
  readClusters,
  readCorpus,
  readLexicon,
  readVectors,
  type ReadOptions,
} from '@semrole/corpus-readers/node';
import { create } from 'tar';
import { SAMPLES } from './samples.js';
import { collect, roles, tabbed, wellFormed, words } from './support.js';

const root = mkdtempSync(join(tmpdir(), 'corpus-readers-'));
afterAll(() => rmSync(root, { recursive: true }));

function save(name: string, content: string | Uint8Array): string {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, name.endsWith('.gz') ? gzipSync(content) : content);
  return path;
}

function pack(folder: string): string {
  const file = join(root, `${folder}.tar.gz`);
  create({ file, cwd: root, gzip: true, sync: true }, [folder]);
  return file;
}

async function load(path: string, options?: ReadOptions) {
  return wellFormed(await collect(readCorpus(path, options)));
}

describe('trees from a second file', () => {
  const rolesOf = (...forms: string[]): string =>
    tabbed(...forms.map((form, index) => `d 0 ${index} ${form} X * - -`), '');
  const trees = save('trees.conllu.gz', SAMPLES.conllu);

  test('bring their text and offsets, and words for a skeleton', async () => {
    const path = save('a.gold_skel', rolesOf(...Array<string>(5).fill('[WORD]')));
    const [record] = await load(path, { trees });
    expect(record).toMatchObject({ text: "Ada didn't sing.", document: 'd', propositions: [] });
    expect(record.tokens?.[2]).toMatchObject({ text: "n't", start: 7, xpos: 'RB', head: 3 });
  });

  test.each([
    [['Ada', 'sang'], /b.gold_conll:1: the sentence has 2 tokens here, and 5 at .*gz:4;/],
    [['Bob', 'did', "n't", 'sing', '.'], /word 1 is "Bob" here, and "Ada" at/],
  ])('must match %j', async (forms, message) => {
    const path = save('b.gold_conll', rolesOf(...forms));
    const [{ failure }] = await collect(readCorpus(path, { trees }));
    expect(failure?.message).toMatch(message);
  });

  test('must be as many as the sentences', async () => {
    const twice = save('twice.conllu', SAMPLES.conllu.repeat(2));
    await expect(load(twice, { trees })).rejects.toThrow('the trees end before this sentence');
    await expect(load(trees, { trees: twice })).rejects.toThrow('the trees go on after');
  });
});

describe('folders and archives', () => {
  test('CoNLL-2005 is read as the shared task laid it out, or from files that are named', async () => {
    const props = '- (A0*)\nsing (V*)\n';
    save('train/props/train.02.props.gz', props);
    const named = {
      words: save('train/words/train.02.words.gz', '-LRB-\nsang\n'),
      senses: save('train/senses/train.02.senses', '-\n01\n'),
    };
    const records = await load(join(root, 'train'));
    expect([words(records[0]), roles(records[0])]).toEqual([
      ['(', 'sang'],
      ['sing.01@1 V:1-2 ARG0:0-1'],
    ]);
    expect(await load(save('alone.props', props), named)).toEqual(records);
  });

  test('a CoNLL-2012 tree gives each document once', async () => {
    for (const name of [
      'a.v4_gold_conll',
      'a.v4_auto_conll',
      'a.v4_gold_skel',
      '._a.v4_gold_conll',
    ]) {
      save(`onto/bc/00/${name}`, SAMPLES.conll2012);
    }
    save('onto/README.txt', 'Notes.');
    expect(await load(join(root, 'onto'))).toHaveLength(1);
    expect(await detectFormat(pack('onto'))).toBe('conll2012');
  });

  test('a FrameNet release gives full text, chosen documents or exemplars', async () => {
    for (const name of ['fulltext/A', 'fulltext/B', 'lu/lu1'])
      save(`fn/${name}.xml`, SAMPLES.framenet);
    for (const name of ['frame/Theft', 'frameIndex']) save(`fn/${name}.xml`, '<frame/>');
    for (const path of [join(root, 'fn'), pack('fn')]) {
      const documentsOf = async (options?: ReadOptions) =>
        new Set((await load(path, options)).map((record) => Reflect.get(record, 'document')));
      expect(await documentsOf()).toEqual(new Set(['A', 'B']));
      expect(await documentsOf({ documents: ['B.xml'] })).toEqual(new Set(['B']));
      expect(await documentsOf({ exemplars: true })).toEqual(new Set(['lu1']));
      await expect(documentsOf({ documents: ['A', 'C'] })).rejects.toThrow('document C is not');
    }
  });

  test('a zip archive is read in the order of its names', async () => {
    const records = await load(fileURLToPath(new URL('two-files.zip', import.meta.url)));
    expect(records.map(({ text }) => text)).toEqual(['First.', 'Second.']);
  });

  test('a missing, empty, cut or misnamed source is a coded error', async () => {
    save('whole/a.jsonl', SAMPLES.jsonl);
    const cut = save('cut.tgz', readFileSync(pack('whole')).subarray(0, 60));
    for (const path of [join(root, 'absent'), cut, save('x.zip', 'no'), save('x.tar', 'no')]) {
      await expect(load(path)).rejects.toMatchObject({
        code: 'BAD_FILE',
        location: { file: path },
      });
    }
    await expect(load(dirname(save('empty/a.png', '')))).rejects.toThrow('holds no corpus file');
  });
});

describe('lexicons', () => {
  test('PropBank frame files, from a folder or its archive', async () => {
    save(
      'pb/frames/pick.xml',
      `<!DOCTYPE frameset SYSTEM "frameset.dtd"><frameset><predicate lemma="pick_up">
        <roleset id="pick_up.04" name="lift">
          <aliases><alias pos="v">pick_up</alias><alias pos="j">Picky</alias></aliases>
          <roles><role descr="lifter" f="pag" n="0"/><role descr="where" f="loc" n="m"/></roles>
        </roleset><roleset id="pick_up.05"/></predicate></frameset>`,
    );
    const { scheme, frames } = await readLexicon(join(root, 'pb'));
    expect(scheme).toBe('propbank');
    const verb = { lemma: 'pick up', pos: 'v' };
    expect(frames).toEqual([
      {
        name: 'pick_up.04',
        description: 'lift',
        roles: [
          { name: 'ARG0', core: true, functionTag: 'PAG', description: 'lifter' },
          { name: 'ARGM-LOC', core: false, functionTag: 'LOC', description: 'where' },
        ],
        units: [verb, { lemma: 'picky', pos: 'a' }],
      },
      { name: 'pick_up.05', roles: [], units: [verb] },
    ]);
    expect((await readLexicon(pack('pb'))).frames).toEqual(frames);
  });

  test('FrameNet frame files', async () => {
    const path = save(
      'Theft.xml.gz',
      `<frame name="Theft"><definition>Taking &lt;fen&gt;Goods&lt;/fen&gt;. More.</definition>
        <FE name="Goods" coreType="Core"><definition>Loot.</definition></FE>
        <FE name="Deed" coreType="Core-Unexpressed"/>
        <lexUnit name="make off_(with).v"/></frame>`,
    );
    expect((await readLexicon(path)).frames).toEqual([
      {
        name: 'Theft',
        description: 'Taking Goods.',
        roles: [
          { name: 'Goods', core: true, description: 'Loot' },
          { name: 'Deed', core: false, unexpressed: true },
        ],
        units: [{ lemma: 'make off', pos: 'v' }],
      },
    ]);
  });

  test('broken and foreign XML is refused', async () => {
    await expect(readLexicon(save('x.xml', '<frameset>\n</a>'))).rejects.toThrow(
      'x.xml:2: the XML',
    );
    await expect(readLexicon(save('y.xml', '<html/>'))).rejects.toThrow('holds no frame files');
  });
});

describe('vectors and clusters', () => {
  test('vectors may have a line of counts, and words with spaces', async () => {
    const path = save('v.txt.gz', '3 2\r\nthe 1 -2.5 \r\n. . . 3 4e-1\r\n7 5 6');
    const vectors = await readVectors(path);
    expect(vectors.words).toEqual(['the', '. . .', '7']);
    expect([...vectors.values]).toEqual([1, -2.5, 3, Math.fround(0.4), 5, 6]);
    expect((await readVectors(path, { limit: 1 })).words).toEqual(['the']);
  });

  test.each([
    ['a 1 2\nb 1', 'v.txt:2: the line has 1 number instead of 2'],
    ['a 1 2\nb 1 2 3', 'v.txt:2: the line has 3 numbers instead of 2'],
    ['a 1,5 2', 'v.txt:1: "1,5" is not a number'],
    ['\n', 'v.txt: the file holds no vectors'],
  ])('vectors %j are refused', async (content, message) => {
    await expect(readVectors(save('v.txt', content))).rejects.toThrow(message);
  });

  test('clusters may have counts', async () => {
    const clusters = await readClusters(save('c.paths', '0010\tloom\t12\n\n11 Ada\n'));
    expect(Object.fromEntries(clusters)).toEqual({ loom: '0010', Ada: '11' });
    await expect(readClusters(save('c.txt', 'loom\t0010'))).rejects.toThrow('c.txt:1:');
  });
});

test('a folder tells what share of its bytes has been read', async () => {
  save('shares/a.jsonl', '{"text":"Ada left."}\n');
  const folder = dirname(save('shares/b.jsonl', '{"text":"Bob left."}\n'.repeat(3)));
  let shareRead = () => NaN;
  const shares = [];
  for await (const { location } of readCorpus(folder, { onOpen: (given) => (shareRead = given) })) {
    if (location.line === 1) shares.push(shareRead());
  }
  expect(shares[0]).toBeLessThanOrEqual(0.25);
  expect(shares[1]).toBeGreaterThanOrEqual(0.25);
  expect(shareRead()).toBe(1);
});
