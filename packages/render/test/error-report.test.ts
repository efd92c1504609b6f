import { expect, test } from '@jest/globals';
import { parseRecord } from '@semrole/core';
import { proposition } from '../../../test/support/sentences.js';
import { renderErrorReport, type ErrorCase, type RoleError } from '../src/index.js';
import { errorCases, sale, textsOf, theft } from './samples.js';

const reportOf = (...cases: ErrorCase[]) => renderErrorReport(cases, { figures: {} });
const mistakes = (html: string) => textsOf(html, 'li').map((text) => text.split(' stage:')[0]);
const readings = (html: string) =>
  [...html.matchAll(/<p class="reading".*?<\/p>/g)].map(([line]) => {
    const bracketed = line.replace(/<span class="semrole-argument.*?>/g, '[');
    const closed = bracketed.replace(/(<\/strong>|<\/span>)<\/span><\/span>/g, ']');
    return textsOf(closed, 'p')[0].replace(/ +/g, ' ').replaceAll(' ]', ']');
  });

/** A case in which each side's first arguments are one wrong argument. */
function caseOf(text: string, gold: string, system: string, systemFrame = 'say.01'): ErrorCase {
  const sentence = parseRecord({ tokens: text.split(' ') });
  const token = text.split(' ').indexOf('said');
  const sides = [proposition('say.01', token, gold), proposition(systemFrame, token, system)];
  const errors = sides.map(({ arguments: pieces = [] }, side): RoleError => {
    const kind = side === 0 ? 'missed' : 'excess';
    return { ...pieces[0], spans: pieces.map(({ span }) => span), pieces, kind, stage: 'label' };
  });
  return { sentence, gold: sides[0], system: sides[1], errors };
}

test('flags wrong arguments, and leaves out cases without errors', () => {
  const report = renderErrorReport(errorCases, { figures: { F1: 33.3333, Sentences: 2 } });
  expect(readings(report)).toEqual([
    '[Ada ARG0] *sold* [Bob ARG2 ✗ missed] [a loom ARG1 ✗ missed] today',
    '[Ada ARG0] *sold* [Bob a loom ARG1 ✗ excess] today',
    '[The bicycle thief ARG0 ✗ missed] *fled*',
  ]);
  expect(mistakes(report)).toEqual([
    'missed ARG2 “Bob”',
    'ARG1 is “a loom”, not “Bob a loom”',
    'missed ARG0 “The bicycle thief”',
  ]);
  expect(report).toContain('<dt>F1</dt><dd>33.33</dd></div><div><dt>Sentences</dt><dd>2</dd>');
});

test('counts the errors of each stage that has any', () => {
  expect(textsOf(reportOf(...errorCases), 'tr').slice(1, 4)).toEqual([
    expect.stringMatching(/^predicate .*\.1025%$/),
    expect.stringMatching(/^candidate .*\.1025%$/),
    expect.stringMatching(/^label .*\.1150%$/),
  ]);
});

test('a card has an anchor, its line and the plain sentence', () => {
  const report = reportOf({ ...errorCases[0], sentence: { ...sale, file: 'dev.jsonl', line: 12 } });
  expect(report).toContain('id="case-1"');
  expect(textsOf(report, 'h2')).toEqual(['#1 sold dev.jsonl, line 12']);
  expect(textsOf(report, 'p')).toContain('Ada *sold* Bob a loom today');
});

test('a split argument is flagged at the piece that one side lacks', () => {
  const text = 'Rents , Ada said , rose';
  const lacking = reportOf(caseOf(text, 'ARG1:0-1 C-ARG1:5-6', 'ARG1:0-1'));
  expect(mistakes(lacking)).toEqual(['ARG1 is “Rents … rose”, not “Rents”']);
  expect(readings(lacking)).toEqual([
    '[Rents ARG1] , Ada *said* , [rose C-ARG1 ✗ missed]',
    '[Rents ARG1 ✗ incomplete] , Ada *said* , rose',
  ]);
  expect(readings(reportOf(caseOf(text, 'ARG1:0-1', 'ARG1:0-1 C-ARG1:5-6')))).toEqual([
    '[Rents ARG1] , Ada *said* , rose',
    '[Rents ARG1] , Ada *said* , [rose C-ARG1 ✗ excess]',
  ]);
});

test('a wrong role, or a right one under a wrong frame, is one mistake', () => {
  const report = reportOf(
    caseOf('Ada said so', 'ARG0:0-1', 'ARG1:0-1'),
    caseOf('Ada said so', 'Speaker:0-1', 'Speaker:0-1', 'Telling'),
  );
  expect(mistakes(report)).toEqual([
    '“Ada” is ARG0, not ARG1',
    'Speaker “Ada” is under the wrong frame',
  ]);
});

test('an argument that is scored by its head word is flagged whole', () => {
  const system = proposition('flee.05', 3, 'ARG1:0-3');
  const error = { role: 'ARG1', span: [2, 3], kind: 'excess', stage: 'predicate' } as const;
  const errors = [{ ...error, pieces: system.arguments }];
  const report = reportOf({ sentence: theft, system, errors });
  expect(mistakes(report)).toEqual(['excess ARG1 “thief”']);
  expect(readings(report)).toEqual(['[The bicycle thief ARG1 ✗ excess] *fled*']);
});

test('each side is drawn on its own tokens', () => {
  const text = 'Co-ops sold e-books';
  const report = reportOf({
    sentence: parseRecord({ text, tokens: ['Co-ops', 'sold', 'e-books'] }),
    systemSentence: parseRecord({ text, tokens: ['Co', '-', 'ops', 'sold', 'e', '-', 'books'] }),
    gold: proposition('sell.01', 1, 'ARG1:2-3'),
    system: proposition('sell.01', 3, 'ARG1:6-7'),
    errors: [
      { role: 'ARG1', span: [2, 3], kind: 'missed', stage: 'tokens' },
      { role: 'ARG1', span: [6, 7], kind: 'excess', stage: 'tokens' },
    ],
  });
  expect(mistakes(report)).toEqual(['ARG1 is “e-books”, not “books”']);
  expect(readings(report)).toEqual([
    'Co-ops *sold* [e-books ARG1 ✗ missed]',
    'Co-ops *sold* e-[books ARG1 ✗ excess]',
  ]);
});

test('an argument may cover its target or overlap another', () => {
  const errors = [{ role: 'Goods', span: [1, 2], kind: 'missed', stage: 'predicate' } as const];
  expect(readings(reportOf({ sentence: theft, gold: theft.propositions?.[0], errors }))).toEqual([
    '[The bicycle *thief* Perpetrator] fled',
    'The [bicycle Goods ✗ missed] *thief* fled',
  ]);
});
