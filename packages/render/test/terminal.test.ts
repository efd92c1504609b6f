import { stripVTControlCharacters } from 'node:util';
import { expect, test } from '@jest/globals';
import { parseRecord } from '@semrole/core';
import { proposition } from '../../../test/support/sentences.js';
import { escapeTerminal, renderTerminal } from '../src/index.js';
import { departure, hostile, HOSTILE, refusal, sale } from './samples.js';

test('shows roles in the order of the text, with glosses, confidence and alternatives', () => {
  expect(renderTerminal(sale)).toBe(`Ada sold Bob a loom today

  sold → sell.01 (PropBank)
    ARG0      agent   99%  Ada
    ARG2      goal     8%  Bob
    ARG1      theme   97%  a loom
    ARGM-TMP  time   100%  today
    alternative <1%: [ARG1 Bob a loom]
    alternative <1%: no arguments
`);
});

test("shows a frame's confidence and meaning, and which roles are not core", () => {
  expect(renderTerminal(departure)).toContain('  left → leave.11 (PropBank) 93% “depart”\n');
  expect(renderTerminal(departure, { width: 50 })).toContain(`  left → Departing (FrameNet)
  “A Theme moves away from a Source.”
    Theme             Omar
    Manner  non-core  quietly
`);
});

test.each([undefined, 30])('colour changes no text at width %s', (width) => {
  const coloured = renderTerminal(sale, { colour: true, width });
  expect(coloured).toContain('\u001b[36mARG0');
  expect(stripVTControlCharacters(coloured)).toBe(renderTerminal(sale, { width }));
});

test('says in words what is no fact, and whom a pronoun means', () => {
  expect(renderTerminal(refusal)).toContain(
    '(PropBank)\n    ! not so\n    ARG0      It = Norvik\n',
  );
});

test('wraps a long argument in its column', () => {
  const sentence = parseRecord({
    tokens: 'Sell the old 織機 that stands in the cellar under the stairs'.split(' '),
    propositions: [proposition('sell.01', 0, 'ARG1:1-12')],
  });
  expect(renderTerminal(sentence, { width: 36 })).toContain(
    '    ARG1  the old 織機 that stands\n          in the cellar under the\n          stairs\n',
  );
});

test('puts the text below its labels on a narrow terminal', () => {
  expect(renderTerminal(sale, { width: 30 })).toContain('    ARG1 · theme · 97%\n      a loom\n');
});

test('tells repeated and broken predicates apart', () => {
  const sentence = parseRecord({
    tokens: ['call', 'him', 'up', 'or', 'call'],
    propositions: [
      {
        predicate: {
          spans: [
            [0, 1],
            [2, 3],
          ],
        },
      },
      proposition('call.02', 4),
    ],
  });
  expect(renderTerminal(sentence)).toBe(`call him up or call

  call … up (word 1)
    arguments not annotated

  call → call.02 (PropBank, word 5)
    no arguments
`);
});

test('says why a sentence has no frames', () => {
  expect(renderTerminal({ text: ' Two\r\ncoffees', propositions: [] })).toBe(
    'Two coffees\n  no predicates\n',
  );
  const error = { code: 'LIMIT_EXCEEDED', message: 'too long; split it', line: 7 } as const;
  expect(renderTerminal({ text: 'x', error })).toBe(
    'x\n  error LIMIT_EXCEEDED on line 7: too long; split it\n',
  );
});

test('control and bidirectional characters become visible text', () => {
  expect(escapeTerminal('a\u001b[2J\u009b\u202e\r\n\ud800 é👩‍👧')).toBe(
    'a\\u001b[2J\\u009b\\u202e\\r\\n\\ud800 é👩‍👧',
  );
  const failed = { text: HOSTILE, error: { code: 'BAD_RECORD', message: HOSTILE } } as const;
  for (const record of [hostile, failed]) {
    expect(renderTerminal(record).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  }
});
