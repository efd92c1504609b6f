import { describe, expect, test } from '@jest/globals';
import { parseRecord } from '@semrole/core';
import fc from 'fast-check';
import { foreignFormatOf, fromForeignJson, toAllenNlp } from '../src/interop/index.js';
import { roles, words } from './support.js';
import { recordsOf } from '../src/json-records.js';

const read = (value: unknown) => (fromForeignJson(value) ?? []).map((input) => parseRecord(input));
const offsetsIn = (value, offsets) =>
  recordsOf(value, {}, { format: 'jsonl', offsets }).map(({ record }) => record.offset);
const heads = ({ tokens = [] }) => tokens.map(({ head }) => head);
const argument = (role, start, end) => ({ role, span: [start, end] });
const tagged = (text) =>
  text.split(' ').map((pair) => ({ text: pair.split('/')[0], upos: pair.split('/')[1] }));
const verb = (word, tags) => ({ verb: word, tags: tags.split(' ') });

describe("writing AllenNLP's format", () => {
  test('has verbs and auxiliaries in order, and neither nouns nor FrameNet', () => {
    const sentence = parseRecord({
      tokens: tagged('The/DET sale/NOUN was/AUX called/VERB off/ADP today/NOUN ./PUNCT'),
      propositions: [
        {
          predicate: { token: 3, spans: [[3, 5]] },
          arguments: [argument('ARG1', 0, 2), argument('ARGM-TMP', 5, 6)],
        },
        { predicate: { token: 2 }, arguments: [] },
        { predicate: { token: 1 }, arguments: [] },
        { scheme: 'framenet', predicate: { token: 3 }, arguments: [] },
      ],
    });
    const losses = [];
    expect(JSON.stringify(toAllenNlp(sentence, (loss) => losses.push(loss)))).toBe(
      JSON.stringify({
        verbs: [
          {
            verb: 'was',
            description: 'The sale [V: was] called off today .',
            tags: ['O', 'O', 'B-V', 'O', 'O', 'O', 'O'],
          },
          {
            verb: 'called',
            description: '[ARG1: The sale] was [V: called off] [ARGM-TMP: today] .',
            tags: ['B-ARG1', 'I-ARG1', 'O', 'B-V', 'I-V', 'B-ARGM-TMP', 'O'],
          },
        ],
        words: ['The', 'sale', 'was', 'called', 'off', 'today', '.'],
      }),
    );
    expect(losses).toEqual(['predicates that are not verbs', 'FrameNet frames and their roles']);
  });

  test('parts neighbours with one role, and reports a span that it cannot hold', () => {
    const items = [argument('ARGM-TMP', 1, 2), argument('ARGM-TMP', 2, 3), argument('ARG1', 0, 2)];
    const propositions = [{ predicate: { token: 0 }, arguments: items }];
    const losses = [];
    const sentence = parseRecord({ tokens: ['Go', 'now', 'today'], propositions });
    const { verbs } = toAllenNlp(sentence, (loss) => losses.push(loss));
    expect(verbs[0].description).toBe('[V: Go] [ARGM-TMP: now] [ARGM-TMP: today]');
    expect(losses).toEqual(['spans that overlap another span of their predicate']);
  });

  test('keeps the error of a failed sentence', () => {
    const error = { code: 'BAD_RECORD', message: 'it is bad; mend it' };
    expect(toAllenNlp({ text: 'a', error: 0.25 })).toEqual({ verbs: [], words: ['a'] });
    expect(toAllenNlp({ text: 'a b', error })).toEqual({ verbs: [], words: ['a', 'b'], error });
  });

  test('is read back as it was', () => {
    const piece = fc.tuple(fc.constantFrom('', 'ARG0', 'C-ARG0', 'ARGM-TMP'), fc.nat(2));
    const property = fc.property(fc.array(piece), fc.nat(), (pieces, choice) => {
      let length = 0;
      const items = [...pieces, ['', 0]].map(([role, more]) =>
        argument(role, length, (length += 1 + more)),
      );
      const [{ span }] = items.splice(choice % items.length, 1);
      const predicate = { token: span[0], spans: [span] };
      const propositions = [{ predicate, arguments: items.filter(({ role }) => role) }];
      const sentence = parseRecord({ tokens: Array(length).fill('go'), propositions });
      expect(roles(read(toAllenNlp(sentence))[0])).toEqual(roles(sentence));
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("reading AllenNLP's format", () => {
  const had = ['She', 'had', 'had', 'enough', 'tea'];

  test('finds a verb that has no B-V, or has it on another word', () => {
    const verbs = [verb('had', 'O O O O O'), verb('had', 'B-A0 O O B-V I-ARG1')];
    const [record] = read({ id: 7, words: had, verbs });
    expect(roles(record)).toEqual(['?@1 V:1-2', '?@2 V:2-3 ARG0:0-1 ARG1:4-5']);
    expect(record.id).toBe(7);
  });

  test('takes no verbs for none, not for unannotated', () => {
    expect(read({ words: ['Hi'], verbs: [] })[0].propositions).toEqual([]);
  });

  test.each([
    [{ verbs: [] }, 'BAD_RECORD', '"words" is not a list of strings'],
    [{ words: had }, 'BAD_RECORD', '"verbs" is not a list'],
    [{ words: had, verbs: [null] }, 'BAD_RECORD', '"tags" of verb 0 is not a list of strings'],
    [{ words: had, verbs: [verb('had', 'O B-V')] }, 'MISALIGNED', 'verb 0 has 2 tags for 5 words'],
    [{ words: ['Go'], verbs: [verb('Go', 'V')] }, 'BAD_SPAN', 'tag 0 of verb 0 is "V"'],
    [{ words: ['Go'], verbs: [verb('Run', 'O')] }, 'BAD_RECORD', 'verb 0 is not among the words'],
  ])('refuses %j', (value, code, problem) => {
    expect(() => read(value)).toThrow(expect.objectContaining({ code, problem }));
  });
});

describe("reading spaCy's documents", () => {
  const token = (id, start, end, head, dep) => ({ id, start, end, pos: 'X', morph: '', dep, head });
  const document = {
    id: 'd',
    text: '🐝 swarm.\n\nAda  ran',
    ents: [{ start: 10, end: 13, label: 'PERSON' }],
    sents: [
      { start: 0, end: 10 },
      { start: 10, end: 18 },
    ],
    tokens: [
      token(0, 0, 1, 1, 'nsubj'),
      token(1, 2, 7, 1, 'ROOT'),
      token(2, 7, 8, 1, 'punct'),
      token(3, 8, 10, 2, 'dep'),
      token(4, 10, 13, 5, 'nsubj'),
      token(5, 14, 15, 6, 'dep'),
      token(6, 15, 18, 6, 'ROOT'),
    ],
  };

  test('gives each sentence its words, its own heads and its UTF-16 offset', () => {
    const records = read(document);
    expect(records.map(words)).toEqual([
      ['🐝', 'swarm', '.'],
      ['Ada', 'ran'],
    ]);
    expect(records.map(heads)).toEqual([
      [1, null, 1],
      [1, null],
    ]);
    for (const { id, text, offset } of records) {
      expect([id, document.text.slice(offset, offset + text.length)]).toEqual(['d', text]);
    }
    expect(records[1].tokens[1]).toEqual({
      ...{ text: 'ran', start: 5, end: 8, id: 6 },
      ...{ upos: 'X', head: null, deprel: 'ROOT' },
    });
    expect(records.map(({ ents }) => ents)).toEqual([document.ents, undefined]);
    expect(offsetsIn(document, 'codepoints')).toEqual([0, 10]);
    expect(offsetsIn(document, 'bytes')).toEqual([0, 13]);
  });

  test('takes a document of tokens alone for one sentence, and keeps a blank one', () => {
    const tokens = [{ id: 0, start: 0, end: 2 }];
    expect(read({ text: 'Go', tokens })[0].tokens).toEqual([{ ...tokens[0], text: 'Go' }]);
    expect(read({ text: '\n\n', tokens })).toEqual([{ text: '\n\n', offset: 0, tokens: [] }]);
  });

  test('refuses tokens outside the text, and leaves broken heads to parseRecord', () => {
    expect(() => read({ ...document, text: 'short' })).toThrow(
      'token 1 of the spaCy document has no place in its text',
    );
    const broken = { text: 'Go', tokens: [token(0, 0, 2, 9, 'ROOT')] };
    expect(fromForeignJson(broken)).toHaveLength(1);
    expect(() => read(broken)).toThrow(expect.objectContaining({ code: 'BAD_TREE' }));
  });
});

describe("reading Stanza's documents", () => {
  const word = (id, text, head, start) => ({
    ...{ id, text, head, deprel: head ? 'dep' : 'root' },
    ...(start !== undefined && { start_char: start, end_char: start + [...text].length }),
  });
  const first = [
    word(1, '🐝', 4, 0),
    { id: [2, 3], text: "don't", start_char: 2, end_char: 7 },
    word(2, 'do', 4),
    word(3, "n't", 4),
    word(4, 'sleep', 0, 9),
    { id: [4, 1], text: 'elided' },
    word(5, '.', 4, 14),
  ];
  const second = [
    { id: [1, 2], text: 'Du', start_char: 16, end_char: 18 },
    word(1, 'De', 3),
    word(2, 'le', 3),
    word(3, 'pain', 0, 19),
  ];

  test('rebuilds the text around multi-word tokens', () => {
    const records = read([first, second]);
    expect(records).toMatchObject([
      { text: "🐝 don't  sleep.", offset: 0 },
      { text: 'De le pain', surface: 'Du pain', offset: 17 },
    ]);
    expect(words(records[0])).toEqual(['🐝', 'do', "n't", 'sleep', '.']);
    expect(heads(records[0])).toEqual([3, 3, 3, null, 3]);
    expect(read(first)).toEqual([records[0]]);
    expect(offsetsIn([first, second], 'codepoints')).toEqual([0, 16]);
  });

  test('refuses a sentence that lacks a word', () => {
    expect(() => read([first.toSpliced(3, 1)])).toThrow("word 3 of Stanza's sentence 1 is missing");
  });
});

test.each(
  [
    { text: 'Go', words: ['Go'], verbs: 1 },
    { text: 'Go', tokens: [{ id: 0, text: 'Go', start: 0, end: 2 }] },
    { text: 'Go', tokens: ['Go'] },
    [{ id: 1, text: 'A record in an array.' }],
    [],
    null,
    'Go',
  ].map((value) => [value]),
)('%j is not taken for a foreign format', (value) => {
  expect([foreignFormatOf(value), fromForeignJson(value)]).toEqual([undefined, undefined]);
});
