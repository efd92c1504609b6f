import { describe, expect, test } from '@jest/globals';
import { Random } from '@semrole/core';
import MarkdownIt from 'markdown-it';
import { misplaced, read, texts } from './support.js';

const CASES: [kind: string, source: string, prose: string[]][] = [
  [
    'emphasis',
    '**fastcache** stores un*believ*ably ~~few~~ keys.',
    ['fastcache stores unbelievably keys.'],
  ],
  [
    'links',
    'Read the [guide](docs/guide.md "A guide"). See [it][g].\n\n[g]: a.md',
    ['Read the guide. See it.'],
  ],
  ['images', '[![build](a.svg)](b.html) Ada ![Bob left](c.png) sang.', ['Ada sang.']],
  ['addresses', 'Open <https://example.com/a%20b> now.', ['Open https://example.com/a%20b now.']],
  ['brackets that are no link', 'Lee et al. [7] found a[0].', ['Lee et al. [7] found a[0].']],
  ['escapes', 'Tom &amp; Ann paid 2 \\* 3&nbsp;&euro;.', ['Tom & Ann paid 2 * 3 €.']],
  ['names in code type', 'Call `open()` or `` a`b `` or `x\ny`.', ['Call open() or a`b or x y.']],
  [
    'code blocks',
    'Run it\n```sh\nnpm run it\n```\n\n    make it\n\nThen rest.',
    ['Run it', 'Then rest.'],
  ],
  [
    'headings',
    '# Setup #\nAda left\n\nUsage\n---\nBob sang',
    ['Setup', 'Ada left', 'Usage', 'Bob sang'],
  ],
  [
    'lists',
    '- Ada left\n  early\n  1. Bob sang\n* [x] Cy paid\n* [ ] Di ran',
    ['Ada left early', 'Bob sang', 'Cy paid', 'Di ran'],
  ],
  ['quotes', '> [!NOTE]\n> Ada sold  \n> the loom.', ['Ada sold the loom.']],
  [
    'tables',
    '| Who | Did |\n|---|:-:|\n| [Ada](Ada) | Ada ran a \\| b |\n| ✔ | Bob<br>sang |',
    ['Who', 'Did', 'Ada', 'Ada ran a | b', 'Bob sang'],
  ],
  [
    'footnotes',
    'Ada left.[^1] Bob sang.\n\n[^1]: She was tired.\n[^b]: He was not.',
    ['Ada left. Bob sang.', 'She was tired.', 'He was not.'],
  ],
  [
    'HTML',
    '<div align="center">\n  <b>Ada</b> left\n</div>\n\n<!-- Bob hid -->\nCy <kbd\nclass="k">ran</kbd>.',
    ['Ada left', 'Cy ran.'],
  ],
  ['a script that is never closed', 'Add a <script> tag.\n\nAda left.', ['Add a', 'Ada left.']],
  ['YAML front matter', '---\ntitle: Ada left\ntags:\n  - sold\n---\nBob sang.', ['Bob sang.']],
  ['TOML front matter', '+++\ntitle = "Ada left"\n+++\n\nBob sang.', ['Bob sang.']],
  [
    'rules that are no front matter',
    '---\nAda left.\n\n---\nBob sang.',
    ['Ada left.', 'Bob sang.'],
  ],
];

describe.each(CASES)('%s', (_, source, prose) => {
  test.each(['\n', '\r\n', '\r'])('with lines that end in %j', async (ending) => {
    const saved = source.replaceAll('\n', ending);
    const records = await read(`\ufeff${saved}`, 'markdown');
    expect(records.map(({ record }) => record.text)).toEqual(prose);
    expect(misplaced(saved, records)).toBe('');
  });
});

test('a block knows its place, in the unit that is asked for', async () => {
  const source = '# 🦊\n\nZoë **sold**\nit.';
  expect(await read(source, 'markdown', { file: 'a.md', offsets: 'bytes' })).toEqual([
    {
      record: {
        text: 'Zoë sold it.',
        offset: 8,
        sourceMap: [
          [5, 15, 3],
          [10, 22, 4],
        ],
      },
      location: { file: 'a.md', line: 3 },
      isProse: true,
    },
  ]);
});

test('random Markdown gives the words of its rendered page, each at its place', async () => {
  const random = new Random(5);
  const pieces = [
    ...[
      'Ada',
      'sold',
      'é',
      '1.',
      ' ',
      ' ',
      ' ',
      '  ',
      '\t',
      '\n',
      '\n',
      '\n\n',
      '\r\n',
      '*',
      '**',
      '_',
      '~~',
    ],
    ...[
      '`',
      '``',
      '[',
      ']',
      '](sold)',
      '![',
      '\\*',
      '\\',
      '&amp;',
      '# ',
      '> ',
      '- ',
      '|',
      '\n-|-\n',
      '<b>',
      '<a@b.c>',
    ],
  ];
  const renderer = new MarkdownIt({ html: true });
  const letters = (blocks: string[]) => blocks.join('').replace(/[^\p{L}\d]/gu, '');
  for (let trial = 0; trial < 500; trial++) {
    const source = `a${Array.from({ length: 30 }, () => pieces[random.integer(pieces.length)]).join('')}`;
    const records = await read(source, 'markdown');
    const page = await texts(renderer.render(source), 'html');
    expect([source, letters(records.map(({ record }) => record.text))]).toEqual([
      source,
      letters(page),
    ]);
    expect([source, misplaced(source, records)]).toEqual([source, '']);
  }
});

test('a long document is read in parts, with the same result', async () => {
  const filler = 'word '.repeat(400);
  const section = `- Ada [left][a]\n  ${filler}\n\n\`\`\`\nnot\n\nprose\n\`\`\`\n\n`;
  const source = `[a]: b.md\n\n${section.repeat(150)}${`1. Bob ${filler}\n`.repeat(150)}`;
  const records = await read(source, 'markdown');
  expect(records.map(({ record }) => record.text.replaceAll(' word', ''))).toEqual([
    ...Array(150).fill('Ada left'),
    ...Array(150).fill('Bob'),
  ]);
  expect(misplaced(source, [records[149], records[299]])).toBe('');
});

test('what the parser would leave out is refused', async () => {
  await expect(read(`Ada left.\n\n${'> '.repeat(200)}Bob sang.`, 'markdown')).rejects.toThrow(
    'line 3: the blocks are nested too deep',
  );
});
