import { describe, expect, test } from '@jest/globals';
import { parseCorpus } from '@semrole/corpus-readers';
import { read, roles, tabbed } from './support.js';

function formatOf(content: string, file?: string): string | undefined {
  let found: string | undefined;
  parseCorpus(content, { file, onFormat: (format) => (found = format) });
  return found;
}

describe.each(['lease.txt', undefined])('in %s', (file) => {
  test.each([
    '1.1\tThe tenant shall pay the rent on the first day of each month.',
    '1\tThe tenant shall pay about 500 dollars a month from May on.',
    '2-3\tDays - at the most - may pass before the keys are handed over.',
    '1\tAda\tLovelace\tLondon\tpaid\tin\tfull\ton\ttime',
    '* Rent is due -',
    'Prices - see the note *',
    '[1] Ada sold the loom.',
    '[Applause]\nThank you all.',
    '["Never," she said.] They left.',
    '{Draft} The parties agree.',
    '{Note: this clause is void.}',
    '{"a": 1} is an object in JSON.',
    '[\nThe tenant pays.\n]',
    '{\nThe tenant pays.\n}',
  ])('%j is prose', (content) => {
    expect(formatOf(content, file)).toBe('text');
  });

  test.each([
    '{"text": "Ada left."}',
    '[{"text": "Ada left.", "n": -1.5e3, "ok": null}]',
    '[\n  {\n    "text": "Ada left."\n  }\n]',
    '["Ada left.", "Bob stayed."]',
    `{"text": "${'Ada \\"left\\". '.repeat(1000)}"}`,
  ])('JSON %# is JSON', (content) => {
    expect(formatOf(content, file)).toBe('jsonl');
  });
});

test.each(["{'text': 'Ada left.'}", '{text: "Ada left."}', '1\tAda\t_\t_\t_\t_\t9\troot\t_\t_'])(
  'the failure of %j names the guess, unless the format was given',
  (content) => {
    const format = formatOf(content) as 'jsonl';
    const advice = `it was read as ${format}, and if that is wrong, name the \`format\``;
    expect(parseCorpus(content)[0].failure?.remedy).toContain(advice);
    expect(parseCorpus(content, { format })[0].failure?.remedy).not.toContain('read as');
  },
);

describe('CoNLL-2009 with dashes in its empty cells', () => {
  const lines = [
    '1 Ada ada ada NNP NNP _ _ 3 3 SBJ SBJ _ _ A0',
    '2 - - - HYPH HYPH _ _ 3 3 P P _ _ _',
    '3 sang _ _ VBD VBD _ _ 0 0 ROOT ROOT Y sing.01 _',
  ];

  test('reads as with underscores', () => {
    const records = read(tabbed(...lines).replaceAll('_', '-'));
    expect(records).toEqual(read(tabbed(...lines)));
    expect(roles(records[0])).toEqual(['sing.01@2 V:2-3 ARG0:0-1']);
    expect(records[0].tokens?.map(({ lemma }) => lemma)).toEqual(['ada', '-', undefined]);
  });
});

test.each([
  {},
  { file: 'train.closed' },
  { file: 'train.conll09' },
  { file: 'train.conllu' },
  { format: 'conll2009' },
] as const)('CoNLL-2008 is named once, given %j', (options) => {
  const content = tabbed(
    '1 The the DT DT The the DT 2 NMOD _ _',
    '2 fox fox NN NN fox fox NN 3 SBJ _ A0',
    '3 ran run VBD VBD ran run VBD 0 ROOT run.02 _',
    '',
  );
  expect(() => parseCorpus(content, options)).toThrow('is in the CoNLL-2008 format');
});
