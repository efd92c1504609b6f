import { describe, expect, test } from '@jest/globals';
import { formatCorpus, hasWords, parseCorpus, type CorpusFormat } from '@semrole/corpus-readers';
import { SAMPLES } from './samples.js';
import { read, roles, tabbed, words } from './support.js';

describe('CoNLL-U', () => {
  test('keeps the text, and counts heads from 0', () => {
    const [record] = read(SAMPLES.conllu);
    expect(record).toMatchObject({ id: 'a-1', text: "Ada didn't sing.", comments: ['# newdoc'] });
    expect(record.tokens?.map(({ start, head }) => [start, head])).toEqual([
      [0, 3],
      [4, 3],
      [7, 3],
      [11, null],
      [15, 3],
    ]);
    expect(record).not.toHaveProperty('propositions');
  });

  test('reports a text comment that belongs to other words', () => {
    const defects: string[] = [];
    const file = SAMPLES.up.replace('text = Oh', 'text = Ah');
    expect(read(file, { onDefect: (kind) => defects.push(kind) })[1].text).toBe('Oh');
    expect(defects).toEqual(['text comment that the words do not spell, rebuilt']);
  });

  test('rebuilds a text that the words do not spell, and writes the original back', () => {
    const file = tabbed(
      '# text = du pain',
      '1-2 du _ _ _ _ _ _ _ _',
      '1 de de ADP _ _ 3 case _ _',
      '2 le le DET _ _ 3 det _ _',
      '3 pain pain NOUN _ _ 0 root _ _',
      '',
    );
    expect(read(file)[0].text).toBe('de le pain');
    expect(formatCorpus(read(file), 'conllu')).toBe(file);
  });
});

describe('head-word formats', () => {
  test('Universal Propositions tells no predicates from none annotated', () => {
    const records = read(SAMPLES.up);
    expect(records.map(({ propositions }) => propositions?.length)).toEqual([1, 0, undefined]);
    expect(roles(records[0])).toEqual(['give_up.07@1 V:1-2 V:2-3 ARG0:0-1']);
  });

  test('CoNLL-2009 splits cells, and spells roles in full', () => {
    expect(read(SAMPLES.conll2009)[0].propositions).toEqual([
      {
        scheme: 'propbank',
        frame: 'wash.01',
        predicate: { token: 1, spans: [[1, 2]], lemma: 'wash' },
        arguments: [
          { role: 'ARG0', span: [0, 1], head: 0 },
          { role: 'ARG1', span: [0, 1], head: 0 },
        ],
      },
    ]);
  });

  test('CoNLL-2009 gives the chosen columns, and writes both sets back', () => {
    const gold = read(SAMPLES.conll2009, { columns: 'gold' });
    expect(gold[0].tokens?.[0]).toMatchObject({ xpos: 'NNP', deprel: 'SBJ' });
    expect(read(SAMPLES.conll2009)[0].tokens?.[0]).toMatchObject({ xpos: 'NN', deprel: 'NMOD' });
    expect(formatCorpus(gold, 'conll2009')).toBe(SAMPLES.conll2009);
  });

  test('CoNLL-2009 says when it falls back on the gold columns', () => {
    const defects: string[] = [];
    const file = tabbed('1 Go go _ VB _ _ _ 0 _ ROOT _ Y _');
    const [record] = read(file, { onDefect: (kind) => defects.push(kind) });
    expect(record.tokens?.[0]).toMatchObject({ xpos: 'VB', head: null });
    expect(record.propositions).toEqual([
      { scheme: 'propbank', predicate: { token: 0, spans: [[0, 1]] } },
    ]);
    expect(defects).toEqual(['empty predicted columns, replaced by the gold ones']);
  });
});

describe('span formats', () => {
  test('the release layout keeps V apart, and the frame file as the lemma', () => {
    const [record] = read(SAMPLES.propbank);
    expect(words(record)).toEqual(['Ada', 'picked', '#1', 'up']);
    expect(roles(record)).toEqual(['pick_up.04@1 V:1-2 V:3-4 ARG0:0-1 ARG1:2-3']);
    expect(record.propositions?.[0].predicate.lemma).toBe('pick');
  });

  test('CoNLL-2012 has escapes, nested spans, and lemmas that are no predicates', () => {
    const [record] = read(SAMPLES.conll2012);
    expect(words(record)).toEqual(['(', 'Ada', 'sang', 'songs', '.']);
    expect(roles(record)).toEqual(['sing.01@2 V:2-3 ARG0:0-2 ARG1:3-4 ARGM-DIS:0-1']);
  });

  test.each([
    ['words and props', ['Ada - (A0*)', 'sang sing (V*)'], '?', undefined],
    ['no senses', ['Ada NNP (S* (PER*) - (A0*)', 'sang VBD *) * sing (V*)'], '?', 'NNP'],
    ['senses', ['Ada - - (A0*A0)', 'sang 01 sing (V*V)'], 'sing.01', undefined],
    [
      'chunks and clauses',
      ['Ada B-PER NNP B-NP (S* - - (A0*)', 'sang O VBD B-VP *) 1 sing (V*)'],
      'sing.01',
      'NNP',
    ],
  ])('CoNLL-2005 with %s', (_, lines, frame, xpos) => {
    const records = read(tabbed(...lines));
    expect(words(records[0])).toEqual(['Ada', 'sang']);
    expect(roles(records[0])).toEqual([`${frame}@1 V:1-2 ARG0:0-1`]);
    expect(records[0].tokens?.[0].xpos).toBe(xpos);
    expect(read(formatCorpus(records, 'conll2005'))).toEqual(records);
  });

  test('a props file alone has no words, and is written as it was', () => {
    const props = tabbed('-', '', '- (A0*)', 'sing (V*)', '');
    const records = read(props);
    expect(records.map(hasWords)).toEqual([false, false]);
    expect(formatCorpus(records, 'conll2005')).toBe(props);
  });
});

describe('a malformed sentence', () => {
  test.each<[CorpusFormat, string, string, string, string]>([
    [
      'propbank',
      '(ARG1*)',
      '(ARG1*',
      'BAD_BRACKETS',
      'f:3: the bracket of "ARG1" in column 9 is never closed; end it with *) on its last word',
    ],
    [
      'propbank',
      '(ARG1*)',
      '*)',
      'BAD_BRACKETS',
      'f:3: column 9 closes a bracket that is not open; open it with (ROLE*, or remove it',
    ],
    [
      'propbank',
      '\t(ARG0*)',
      '',
      'BAD_COLUMNS',
      'f:1: the line has 8 columns, and others of its sentence have 9; give every line of a sentence the same columns, with a blank line between sentences',
    ],
    [
      'conll2009',
      'Y\twash.01',
      '_\t_',
      'BAD_COLUMNS',
      'f:1: the sentence has 0 predicates and 1 role column; give each predicate one column, in the order of the words',
    ],
    [
      'conll2009',
      'A0|A1',
      'A0 A1',
      'BAD_COLUMNS',
      'f:1: column 15 holds "A0 A1"; write roles without spaces, and join two with |',
    ],
    [
      'conllu',
      '0\troot',
      '1\troot',
      'BAD_TREE',
      'f:4: the heads above word 1 form a cycle; correct the heads so that they form a tree',
    ],
    [
      'conllu',
      '4\tpunct',
      '9\tpunct',
      'BAD_TREE',
      `f:10: the head is "9", in a sentence of 5 words; give the governing word's number, or 0 for the root`,
    ],
  ])('in %s, %j as %j, keeps its words and the stream', (format, right, wrong, code, message) => {
    const sample = SAMPLES[format];
    const [broken, ...rest] = parseCorpus(sample.replace(right, wrong) + sample, {
      file: 'f',
      format,
    });
    expect(broken.failure).toMatchObject({ code, message });
    expect(broken.record.error?.code).toBe(code);
    expect(rest.at(-1)?.record).toEqual(read(sample).at(-1));
    expect(words(read(formatCorpus([broken.record], format))[0])).toEqual(words(read(sample)[0]));
  });

  test('is reported where a blank line was lost', () => {
    const [{ failure }] = parseCorpus(`${SAMPLES.propbank.trim()}\n${SAMPLES.propbank}`);
    expect(failure).toMatchObject({ code: 'BAD_COLUMNS', location: { line: 5 } });
  });
});
