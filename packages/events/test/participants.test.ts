import { describe, expect, test } from '@jest/globals';
import { DependencyTree, parseRecord, type Sentence, type Span } from '@semrole/core';
import { participantsOf } from '../src/participants/index.js';

/** A phrase from `word/UPOS/head/relation` items. */
function phrase(description: string): Sentence {
  const tokens = description.split(/\s+/).map((item) => {
    const [text, upos, head, deprel] = item.split('/');
    return { text, upos, head: head === '-' ? null : Number(head), deprel };
  });
  return parseRecord({ tokens }) as Sentence;
}

function participants(record: Sentence, spans: Span[] = [[0, record.tokens.length]]) {
  const { tokens } = record;
  const tree = tokens[0].deprel ? DependencyTree.fromTokens(tokens) : undefined;
  return participantsOf(record, { tokens, tree }, spans);
}

const names = (record: Sentence) =>
  participants(record)
    .map(({ name }) => name)
    .join('; ');

describe('names from the tree', () => {
  test.each([
    ['old mill', 'the/DET/2/det old/ADJ/2/amod mill/NOUN/-/root'],
    ['price of tin', 'a/DET/1/det price/NOUN/-/root of/ADP/3/case tin/NOUN/1/nmod'],
    ['cook', 'the/DET/1/det cook/NOUN/-/root who/PRON/3/nsubj left/VERB/1/acl:relcl'],
    ['Tessel', 'Rival/NOUN/1/compound bank/NOUN/2/compound Tessel/PROPN/-/root'],
    ['Tessel', 'Tessel/PROPN/-/root ,/PUNCT/3/punct a/DET/3/det bank/NOUN/0/appos'],
    ['Ida Berg', 'its/PRON/1/nmod:poss owner/NOUN/-/root Ida/PROPN/1/appos Berg/PROPN/2/flat'],
    ['Ida Berg', 'Dr/PROPN/-/root Ida/PROPN/0/flat Berg/PROPN/0/flat'],
    ['Ms Berg', 'Ms/PROPN/-/root Berg/PROPN/0/flat'],
    ['Ida Berg', 'Ida/PROPN/-/root Berg/PROPN/0/flat of/ADP/3/case Tessel/PROPN/0/nmod'],
    ['Bank of Peru', 'the/DET/1/det Bank/PROPN/-/root of/ADP/3/case Peru/PROPN/1/nmod'],
    ['Berg & Lund', 'Berg/PROPN/-/root &/CCONJ/2/cc Lund/PROPN/0/conj'],
    ['Berg; cook', 'Berg/PROPN/-/root and/CCONJ/3/cc the/DET/3/det cook/NOUN/0/conj'],
    ['tin and zinc mine', 'tin/NOUN/3/compound and/CCONJ/2/cc zinc/NOUN/0/conj mine/NOUN/-/root'],
    [
      'Tessel; Lund',
      `Tessel/PROPN/-/root ,/PUNCT/3/punct a/DET/3/det bank/NOUN/0/appos ,/PUNCT/6/punct
       and/CCONJ/6/cc Lund/PROPN/3/conj`,
    ],
    ['', 'Berg/PROPN/1/nsubj left/VERB/-/root'],
    ['', 'Berg/PROPN/3/nsubj is/AUX/3/cop a/DET/3/det cook/NOUN/-/root'],
    ['', 'they/PRON/-/root'],
    ['', 'someone/PRON/-/root'],
    ['', 'some/DET/-/root of/ADP/2/case them/PRON/0/nmod'],
  ])('%j', (expected, description) => expect(names(phrase(description))).toBe(expected));
});

test.each([
  ['The Reseller', 'Reseller'],
  ['Berg and the cook , who left', 'Berg; cook'],
  ['it', ''],
  ['the roof was damp', ''],
])('without a tree, %j names %j', (text, expected) => {
  expect(names(parseRecord({ tokens: text.split(' ') }) as Sentence)).toBe(expected);
});

test('a referent stands in for its pronoun, and a list for its members', () => {
  const [berg, lund] = ['Berg', 'Lund'].map((name) => ({ name, offset: 3, confidence: 0.9 }));
  const record = phrase('they/PRON/-/root');
  record.tokens[0].referent = berg;
  expect(participants(record)).toEqual([berg]);
  record.tokens[0].referent = { name: 'Berg and Lund', confidence: 0.9, members: [berg, lund] };
  expect(participants(record)).toEqual([berg, lund]);
});

test("a possessor's referent does not name what it owns", () => {
  const record = phrase('her/PRON/1/nmod:poss mill/NOUN/-/root');
  record.tokens[0].referent = { name: 'Berg', confidence: 0.9 };
  expect(names(record)).toBe('her mill');
});

test('an offset counts in the document, past any markup', () => {
  const record = { ...phrase('the/DET/1/det mill/NOUN/-/root'), offset: 100 };
  expect(participants(record)).toEqual([{ name: 'mill', offset: 104, confidence: 1 }]);
  expect(participants(Object.assign(record, { sourceMap: [[4, 107, 1]] }))[0].offset).toBe(107);
});
