import { expect, test } from '@jest/globals';
import { parseRecord, SemroleError, type Sentence } from '@semrole/core';
import { CORPUS_FORMATS, formatCorpus, parseCorpus } from '@semrole/corpus-readers';
import fc from 'fast-check';
import { SAMPLES } from './samples.js';
import { read, roles, words } from './support.js';

const RUNS = { seed: 2015, numRuns: 150 };

// Words that look like the formats' own marks.
const WORDS = [
  'Ada',
  'sold',
  '#',
  '-',
  '_',
  '*',
  '(',
  ')',
  '|',
  '1',
  '0',
  '<',
  '&',
  '"',
  '🦊',
  'Y',
];
const ROLES = [undefined, 'ARG0', 'ARG1', 'ARGM-TMP', 'R-ARG0', 'C-ARG1', 'Food'];
const FRAMES = [undefined, 'sell.01', 'sell_off.02', 'make.LV', 'operate.101', 'Eating'];

const wordPlan = fc.record({
  text: fc.constantFrom(...WORDS),
  head: fc.nat(),
  isPredicate: fc.boolean(),
  frame: fc.constantFrom(...FRAMES),
  role: fc.constantFrom(...ROLES),
  width: fc.integer({ min: 1, max: 3 }),
});

/** Sentences with a tree, whose spans never cross and are at most `widest` words long. */
function sentences(widest: number): fc.Arbitrary<Sentence[]> {
  const sentence = fc.array(wordPlan, { minLength: 1, maxLength: 7 }).map((plans) => {
    const tokens = plans.map(({ text, head }, index) => ({
      text,
      head: index === 0 ? null : head % index,
      deprel: 'dep',
    }));
    const propositions = plans.flatMap(({ isPredicate, frame }, token) => {
      const items = [];
      for (let start = 0, end; start < plans.length; start = end) {
        const { role, width } = plans[(start + token) % plans.length];
        end = Math.min(start + Math.min(width, widest), plans.length);
        if (role) items.push({ role, span: [start, end] });
      }
      return isPredicate ? [{ frame, predicate: { token, lemma: 'sell' }, arguments: items }] : [];
    });
    return parseRecord({ tokens, propositions }) as Sentence;
  });
  return fc.array(sentence, { minLength: 1, maxLength: 3 });
}

test.each([
  ['jsonl', 3],
  ['conll2005', 3],
  ['conll2012', 3],
  ['propbank', 3],
  ['framenet', 3],
  ['conll2009', 1],
  ['up', 1],
] as const)('%s is detected, and loses no token, predicate or argument', (format, widest) => {
  // FrameNet has no mark for a later piece: it is one because it comes later.
  const comparable = (line: string): string[] =>
    (format === 'framenet' ? line.replaceAll('C-', '') : line).split(' ').sort();
  const property = fc.property(sentences(widest), (given) => {
    const written = read(formatCorpus(given, format));
    expect(written.map(words)).toEqual(given.map(words));
    expect(written.flatMap(roles).map(comparable)).toEqual(given.flatMap(roles).map(comparable));
  });
  fc.assert(property, RUNS);
});

const edit = fc.record({
  at: fc.nat(),
  cut: fc.nat(12),
  insert: fc.constantFrom('', '\n', '\n\n', '\t', ' ', '\0', '-1', '99', '{', '[', ...WORDS),
});

/** A mutant may look like a format that is refused as a whole. */
function parseUnlessRefused(content, format) {
  try {
    return parseCorpus(content, { format, file: 'mutant' });
  } catch (error) {
    expect(error).toMatchObject({
      code: 'UNKNOWN_FORMAT',
      message: expect.stringMatching(/^mutant:/),
    });
    return [];
  }
}

test.each(CORPUS_FORMATS)('a mutated %s file gives coded errors or valid records', (format) => {
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
    const content = edits.reduce((text, { at, cut, insert }) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + insert + text.slice(start + cut);
    }, SAMPLES[format]);
    const located = parseUnlessRefused(content, format);
    for (const { record, failure } of located) {
      expect(parseRecord(record)).toEqual(record);
      if (!failure) continue;
      expect(failure).toBeInstanceOf(SemroleError);
      expect(failure.message).toMatch(/^mutant:\d+: .+; .+/s);
    }
    const records = located.map(({ record }) => record);
    expect(() => read(formatCorpus(records, format), { format })).not.toThrow();
  });
  fc.assert(property, RUNS);
});
