import { describe, expect, test } from '@jest/globals';
import { parseRecord, withOffsets } from '@semrole/core';
import { proposition } from '../../../test/support/sentences.js';
import {
  escapeHtml,
  htmlPageHead,
  htmlPageTail,
  renderHtml,
  renderHtmlPage,
} from '../src/index.js';
import { departure, hebrew, refusal, hostile, HOSTILE, sale, textsOf, theft } from './samples.js';

test('escapeHtml keeps markup, control characters and direction overrides as text', () => {
  expect(escapeHtml(`<a b="c" d='e'>&\u001b\u202e\n`)).toBe(
    '&lt;a b=&quot;c&quot; d=&#39;e&#39;&gt;&amp;\\u001b\\u202e\n',
  );
});

describe('a sentence', () => {
  const html = renderHtml(departure);
  const [shown, folded] = html.split('<details data-part="bare">');

  test('stands once, as it was written, with its predicates marked', () => {
    expect(textsOf(html, 'h2')).toEqual(['Omar *has*  *left* to *fish*, quietly.']);
    expect(html.match(/ to /g)).toHaveLength(1);
    expect(textsOf(html, 'p')[0]).toBe('notes.txt, line 4 · d1');
  });

  test("has each predicate's schemes together, with meaning, confidence and coreness", () => {
    const [left, fish] = shown.split('<section').slice(1);
    expect([...textsOf(left, 'h3'), ...textsOf(left, 'p'), ...textsOf(left, 'li')]).toEqual([
      'left',
      'leave.11 PropBank · 93% · depart',
      'Departing FrameNet · A Theme moves away from a Source.',
      'ARG0  Omar',
      'Theme  Omar',
      'Manner non-core quietly',
    ]);
    expect(textsOf(fish, 'h3')).toEqual(['fish']);
  });

  test('folds away the predicates without arguments', () => {
    expect(shown).not.toContain('have.01');
    expect(textsOf(folded, 'p')).toEqual(['have.01 PropBank · no arguments']);
  });
});

test('lists the roles of the best reading and of each alternative', () => {
  expect(textsOf(renderHtml(sale), 'li')).toEqual([
    'ARG0 agent · 99% Ada',
    'ARG2 goal · 8% Bob',
    'ARG1 theme · 97% a loom',
    'ARGM-TMP time · 100% today',
    '&lt;1% ARG1  Bob a loom',
    '&lt;1% no arguments',
  ]);
});

test('the same words have the same colour in both schemes, and other words another', () => {
  const sentence = parseRecord({
    tokens: 'Ada sold Bob looms here cheaply'.split(' '),
    propositions: [
      proposition('sell.01', 1, 'ARG0:0-1 ARG2:2-3 ARG1:3-4 ARGM-LOC:4-5'),
      proposition('Commerce_sell', 1, 'Seller:0-1 Buyer:2-3 Goods:3-4 Market:4-5'),
    ],
  });
  const hues = [...renderHtml(sentence).matchAll(/semrole-hue-([^"]+)/g)].map(([, hue]) => hue);
  expect(hues).toEqual(['0', '2', '1', '3 semrole-circumstance', '0', '2', '1', '3']);
});

test('says in words what is no fact, and whom a pronoun means', () => {
  const html = renderHtml(refusal);
  expect(textsOf(html, 'h3')).toEqual(['pay not so']);
  expect(textsOf(html, 'li')[0]).toBe('ARG0  It = Norvik');
});

test('draws the tree only when there is one', () => {
  expect(renderHtml(sale)).toContain('Ada: nsubj of sold; sold: root; Bob: iobj of sold');
  expect(renderHtml(theft)).not.toContain('<svg');
});

test('right-to-left text keeps its direction and its marks, but one name does not turn a sentence', () => {
  expect(renderHtml(hebrew)).toContain('<h2 dir="rtl">\u200fדנה <mark>מכרה</mark> iPad\u200e .');
  expect(renderHtml(hebrew)).not.toContain('\\u200');
  expect(renderHtml({ text: '\u2067דנה\u2069 sold the loom.' })).toContain('<h2 dir="ltr">\u2067');
});

test.each(['codepoints', 'bytes'] as const)('offsets in %s give the same view', (unit) => {
  const sentence = parseRecord({
    tokens: ['🦊', 'Zoë', 'left'],
    propositions: [proposition('leave.11', 2, 'ARG0:1-2')],
  });
  expect(renderHtml(withOffsets(sentence, unit))).toBe(renderHtml(sentence));
});

test('a page has its title, and then the key', () => {
  expect(htmlPageHead({ title: 'a.txt' })).toMatch(/<h1>a\.txt<\/h1>\n<ul.*confidence.*C-.*R-/s);
  expect(htmlPageHead('a.txt')).toBe(htmlPageHead({ title: 'a.txt' }));
});

test('no field of a record becomes markup', () => {
  const failed = { text: HOSTILE, error: { code: 'BAD_RECORD', message: HOSTILE } } as const;
  const page = renderHtmlPage([hostile, failed], HOSTILE);
  expect(page.replace(htmlPageTail(), '')).not.toMatch(/<script|<img|\u202e/);
  expect(page).toContain('Error BAD_RECORD');
});

test("a user's own error field is no failure", () => {
  expect(renderHtml({ ...sale, error: 0.25 as never })).toBe(renderHtml(sale));
});
