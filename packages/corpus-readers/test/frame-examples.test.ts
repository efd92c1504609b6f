import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '../../../test/support/workspace.js';
import { parseFrameExamples } from '../src/lexicons/frame-examples.js';
import { readCorpus } from '../src/node/index.js';

const arg = (type: string, start: unknown, end: unknown, text: string) =>
  `<arg type="${type}" start="${start}" end="${end}">${text}</arg>`;
const rel = (places: string, text: string) => `<rel relloc="${places}">${text}</rel>`;
const example = (text: string, ...marks: string[]) =>
  `<example><text>${text}</text><propbank>${marks.join('')}</propbank></example>\n`;
const frameFile = (...examples: string[]) =>
  `<frameset><predicate lemma="wind"><roleset id="wind_up.04">\n${examples.join('')}</roleset></predicate></frameset>`;
const plain = (text: string) => example(text, rel('1', 'wound'), arg('ARG0', 0, 0, 'Ada'));

test('drops traces, and moves the spans to match', () => {
  const marks = [
    rel('3 7', 'wind up'),
    arg('ARG0', 1, 1, '*PRO*-1'),
    arg('ARG1', 4, 6, '-LRB- it -RRB-'),
    arg('ARGM-PNC', 8, 9, 'for fun'),
  ];
  const xml = frameFile(example('Try *PRO*-1 to wind -LRB- it -RRB- up for fun', ...marks));
  const [{ record, location }] = parseFrameExamples(xml, { file: 'wind.xml' });
  expect(location).toEqual({ file: 'wind.xml', line: 2 });
  expect(record.text).toBe('Try to wind ( it ) up for fun');
  expect(record.propositions).toEqual([
    {
      scheme: 'propbank',
      frame: 'wind_up.04',
      predicate: {
        token: 2,
        spans: [
          [2, 3],
          [6, 7],
        ],
      },
      arguments: [
        { role: 'ARG1', span: [3, 6] },
        { role: 'ARGM-PRP', span: [7, 9] },
      ],
    },
  ]);
});

test.each([
  [arg('ARG0', '?', '?', 'Ada'), 'token numbers that do not match its text'],
  [arg('ARG0', 2, 2, 'Ada'), 'token numbers that do not match its text'],
  [arg('ARG0', 0, 1e12, 'Ada'), 'token numbers that do not match its text'],
  [arg('ARG0', 0, 1, 'Ada wound'), 'overlapping spans'],
  [arg('AGENT', 0, 0, 'Ada'), 'an unknown role'],
  ['', 'no arguments'],
])('leaves out and reports %s', (mark, cause) => {
  const defects: string[] = [];
  const xml = frameFile(example('Ada wound clocks', rel('1', 'wound'), mark));
  expect(parseFrameExamples(xml, { onDefect: (kind) => defects.push(kind) })).toEqual([]);
  expect(defects).toEqual([`example with ${cause}, left out`]);
});

const scratch = scratchFolder();

test('a release is read without held-out sentences, clipped ones included', async () => {
  const folder = join(scratch, 'frames');
  const long = 'Ada wound every clock in the old house on the hill beside the river';
  mkdirSync(folder);
  writeFileSync(join(folder, 'broken.xml'), '<frameset>');
  writeFileSync(
    join(folder, 'wind.xml'),
    frameFile(...['Ada wound it .', 'Ada wound wool .', long].map(plain)),
  );
  const heldOut = join(folder, 'dev.jsonl');
  writeFileSync(heldOut, `{"text": "ada wound it!"}\n{"text": "On Sunday ${long}, and left."}\n`);
  const records = [];
  for await (const { record } of readCorpus(folder, { frameExamples: { without: [heldOut] } })) {
    records.push(record);
  }
  expect(records).toMatchObject([{ text: 'Ada wound wool .', partial: true }]);
});
