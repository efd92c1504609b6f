import { expect, test } from '@jest/globals';
import { escapeHtml, renderErrorReport, renderHtml, renderHtmlPage } from '../src/index.js';
import { errorCases, hostile, HOSTILE, sale, theft } from './samples.js';

const readings = (html: string) =>
  [...html.matchAll(/<p class="semrole-reading">(.*?)<\/p>/g)].map(([, line]) =>
    line
      .replace(/<span class="semrole-words">/g, '[')
      .replace(/<\/span><\/span>/g, ']')
      .replace(/<\/?mark>/g, '*')
      .replace(/<.*?>/g, '')
      .replaceAll(' ]', ']'),
  );

test('escapeHtml keeps markup and control characters as text', () => {
  expect(escapeHtml(`<a b="c" d='e'>&\u001b\u202e\n`)).toBe(
    '&lt;a b=&quot;c&quot; d=&#39;e&#39;&gt;&amp;\\u001b\\u202e\n',
  );
});

test('labels the spans of the best reading and of each alternative', () => {
  expect(readings(renderHtml(sale))).toEqual([
    '[Ada ARG0 agent · 99%] *sold* [Bob ARG2 goal · 8%] [a loom ARG1 theme · 97%] [today ARGM-TMP time · 100%]',
    'Ada *sold* [Bob a loom ARG1] today',
    'Ada *sold* Bob a loom today',
  ]);
});

test('an argument may cover its target or overlap another', () => {
  expect(readings(renderHtml(theft))).toEqual([
    '[The bicycle *thief* Perpetrator] fled',
    'The [bicycle Goods] *thief* fled',
  ]);
});

test('draws the tree only when there is one', () => {
  expect(renderHtml(sale)).toContain('Ada: nsubj of sold; sold: root; Bob: iobj of sold');
  expect(renderHtml(theft)).not.toContain('<svg');
});

test('no field of a record becomes markup', () => {
  const failed = { text: HOSTILE, error: { code: 'BAD_RECORD', message: HOSTILE } } as const;
  const page = renderHtmlPage([hostile, failed], HOSTILE);
  expect(page).not.toMatch(/<script|<img|\u202e/);
  expect(page).toContain('Error BAD_RECORD');
});

test('the report flags wrong arguments, and leaves out cases without errors', () => {
  const report = renderErrorReport(errorCases, { figures: { F1: 33.3333, Sentences: 2 } });
  expect(readings(report).map((line) => line.replace(/ +/g, ' '))).toEqual([
    '[Ada ARG0] *sold* [Bob ARG2 ✗ missed] [a loom ARG1 ✗ missed] today',
    '[Ada ARG0] *sold* [Bob a loom ARG1 ✗ excess] today',
    '[The bicycle thief ARG0 ✗ missed] *fled*',
  ]);
  expect(report).toContain('<dt>F1</dt><dd>33.33</dd></div><div><dt>Sentences</dt><dd>2</dd>');
});
