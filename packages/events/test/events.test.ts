import { describe, expect, test } from '@jest/globals';
import { OFFSET_UNITS, parseRecord, withOffsets, type Proposition } from '@semrole/core';
import { parsed, proposition } from '../../../test/support/sentences.js';
import { eventsOf, type EventOptions } from '../src/index.js';

const labelled = (words: string, ...propositions: Proposition[]) =>
  parseRecord({ tokens: words.split(' '), propositions });

const rolesOf = (sentence: Parameters<typeof eventsOf>[0], options?: EventOptions) =>
  eventsOf(sentence, options)[0].roles.map(({ role, marker, text }) => [role, marker, text]);

test('an event has every field', () => {
  const sentence = parseRecord({
    file: 'deeds/a.txt',
    line: 3,
    text: 'The loom was not sold by the weaver.',
    tokens: [
      'The',
      'loom',
      'was',
      'not',
      { text: 'sold', upos: 'VERB' },
      'by',
      'the',
      'weaver',
      '.',
    ],
    propositions: [
      {
        scheme: 'propbank',
        frame: 'sell.01',
        meaning: 'commerce: seller',
        predicate: { token: 4, lemma: 'sell' },
        confidence: 0.99,
        arguments: [
          { role: 'ARG1', span: [0, 2], gloss: 'thing sold', confidence: 0.97 },
          { role: 'ARGM-NEG', span: [3, 4] },
          { role: 'ARG0', span: [5, 8], gloss: 'seller', confidence: 0.98 },
        ],
      },
    ],
  });
  expect(eventsOf(sentence)).toStrictEqual([
    {
      ...{ file: 'deeds/a.txt', line: 3, sentence: sentence.text, scheme: 'propbank' },
      ...{ lemma: 'sell', frame: 'sell.01', meaning: 'commerce: seller', upos: 'VERB' },
      ...{ text: 'sold', start: 17, end: 21, negated: true, modal: null, confidence: 0.99 },
      ...{ page: null, factuality: 'fact', said_by: null, arg0_name: 'weaver', arg1_name: 'loom' },
      ...{ event_date: null, event_id: 18, parent_event: null },
      roles: [
        {
          role: 'ARG1',
          gloss: 'thing sold',
          text: 'The loom',
          marker: null,
          start: 0,
          end: 8,
          confidence: 0.97,
          participants: [{ name: 'loom', offset: 4, confidence: 1 }],
        },
        {
          role: 'ARG0',
          gloss: 'seller',
          text: 'the weaver',
          marker: 'by',
          start: 25,
          end: 35,
          confidence: 0.98,
          participants: [{ name: 'weaver', offset: 29, confidence: 1 }],
        },
      ],
    },
  ]);
});

describe('roles', () => {
  test('joins the pieces of a broken argument, and says where each is', () => {
    const said = proposition('say.01', 4, 'ARG1:0-2 ARG0:3-4 C-ARG1:6-8');
    const [role] = eventsOf(labelled('The mill , she said , is shut', said))[0].roles;
    expect(role).toMatchObject({ role: 'ARG1', text: 'The mill is shut', start: 0, end: 29 });
    expect(role.pieces).toEqual([
      { start: 0, end: 8 },
      { start: 22, end: 29 },
    ]);
  });

  test.each([
    ['weave.01', 'ARG0:0-2 R-ARG0:2-3', 'ARG0'],
    ['Manufacturing', 'Producer:0-2 C-Producer:2-3', 'Producer'],
  ])('drops the relative pronoun of %s', (frame, roles, role) => {
    const sentence = labelled('the man who wove', proposition(frame, 3, roles));
    expect(rolesOf(sentence)).toEqual([[role, null, 'the man']]);
  });

  test('keeps a piece that continues nothing, and a role that occurs twice', () => {
    const sentence = labelled(
      'it broke today again',
      proposition('break.01', 1, 'C-ARG1:0-1 ARGM-TMP:2-3 ARGM-TMP:3-4'),
    );
    expect(rolesOf(sentence).map(([role]) => role)).toEqual(['ARG1', 'ARGM-TMP', 'ARGM-TMP']);
  });

  test.each([
    ['To Bob', 'to', 'Bob'],
    ['because of the rain', 'because of', 'the rain'],
    ["the council 's", "'s", 'the council'],
    ['the weavers ’', '’', 'the weavers'],
    ['about 50 looms', null, 'about 50 looms'],
    ['if it rains', null, 'if it rains'],
    ['before', null, 'before'],
  ])('the marker of %j is %j', (phrase, marker, text) => {
    const roles = `ARG2:1-${phrase.split(' ').length + 1}`;
    expect(rolesOf(labelled(`sale ${phrase}`, proposition('sell.01', 0, roles)))).toEqual([
      ['ARG2', marker, text],
    ]);
  });

  test('a clause keeps its first preposition', () => {
    const sentence = parsed(
      'Ada/NNP/1/nsubj said/VBD/-/root in/IN/3/case May/NNP/5/obl we/PRP/5/nsubj left/VBD/1/ccomp',
      proposition('say.01', 1, 'ARG1:2-6'),
    );
    expect(rolesOf(sentence)).toEqual([['ARG1', null, 'in May we left']]);
  });

  test.each(OFFSET_UNITS)('collapses white space, with offsets in %s', (unit) => {
    const text = '🦊 Zoë sold it to the\r\n  café’s  owner';
    const tokens = ['🦊', 'Zoë', 'sold', 'it', 'to', 'the', 'café', '’s', 'owner'];
    const sentence = parseRecord({
      text,
      tokens,
      propositions: [proposition('sell.01', 2, 'ARG2:4-9')],
    });
    const [{ text: words, start, end }] = eventsOf(withOffsets(sentence, unit))[0].roles;
    const slices = {
      utf16: text.slice(start, end),
      codepoints: [...text].slice(start, end).join(''),
      bytes: Buffer.from(text).subarray(start, end).toString(),
    };
    expect([words, slices[unit]]).toEqual(['the café’s owner', 'the\r\n  café’s  owner']);
  });
});

describe('head words', () => {
  const words = `The/DT/2/det old/JJ/2/amod loom/NN/9/nsubj once/RB/4/advmod sold/VBN/2/acl
    by/IN/7/case the/DT/7/det weaver/NN/4/obl is/VBZ/9/cop sound/JJ/-/root !/./9/punct`;

  test('become their phrases, short of the predicate', () => {
    const sentence = parsed(
      words,
      proposition('sell.01', 4, 'ARG1:2-3 ARG0:7-8'),
      proposition('be.01', 8, 'ARG1:2-3 ARG2:9-10'),
    );
    expect(eventsOf(sentence).map(({ roles }) => roles.map(({ text }) => text))).toEqual([
      ['The old loom', 'the weaver'],
      ['The old loom once sold by the weaver', 'sound'],
    ]);
  });

  test('a one-word span among longer ones stays as it is', () => {
    const sentence = parsed(words, proposition('sell.01', 4, 'ARG1:2-3 ARG0:5-8'));
    expect(rolesOf(sentence)[0]).toEqual(['ARG1', null, 'loom']);
  });
});

describe('another language', () => {
  // Words that English rules would read as "no X".
  const sentence = (roles: string, language?: string) =>
    parsed('no/X/1/det Ana/X/2/nsubj vende/X/-/root a/X/4/case Luis/X/2/obl', {
      ...proposition('vender.01', 2, roles),
      language,
    });

  test('meets no English rule', () => {
    expect(eventsOf(sentence('ARG0:0-2'))[0].negated).toBe(true);
    expect(eventsOf(sentence('ARG0:0-2', 'es'))[0].negated).toBe(false);
    expect(eventsOf(sentence('ARG0:0-2'), { language: 'es' })[0].negated).toBe(false);
  });

  test('is read by its roles and its tree', () => {
    const spanish = sentence('ARGM-NEG:0-1 ARG2:3-5', 'es');
    expect(eventsOf(spanish)[0].negated).toBe(true);
    expect(rolesOf(spanish)).toEqual([['ARG2', 'a', 'Luis']]);
  });
});

describe('filters', () => {
  const sentence = parsed(
    'Ada/NNP/1/nsubj sold/VBD/-/root/sell/VERB her/PRP$/3/nmod:poss design/NN/1/obj/design/NOUN rain/NN/1/obl',
    { ...proposition('sell.01', 1, 'ARG0:0-1 ARG1:2-4'), confidence: 0.9 },
    { ...proposition('design.01', 3, 'ARG0:2-3'), confidence: 0.4 },
    proposition('rain.01', 4),
  );

  test.each<[EventOptions, string[]]>([
    [{}, ['sell', 'design']],
    [{ keepEmpty: true }, ['sell', 'design', 'rain']],
    [{ lemma: 'Sell' }, ['sell']],
    [{ frame: ['design.01', 'buy.01'] }, ['design']],
    [{ upos: 'noun' }, ['design']],
    [{ minConfidence: 0.9, keepEmpty: true }, ['sell', 'rain']],
    [{ lemma: 'sell', upos: 'NOUN' }, []],
  ])('%j', (options, lemmas) => {
    expect(eventsOf(sentence, options).map(({ lemma }) => lemma)).toEqual(lemmas);
  });

  test.each([
    [{ lemmas: 'sell' }, '"lemmas" is no option; write "lemma"'],
    [{ minConfidence: 80 }, 'minConfidence is 80; give a number from 0 to 1'],
    [{ upos: 'VBD' }, 'upos is "VBD"; give one or more of ADJ,'],
    [{ frame: [] }, 'frame is empty; give one frame or more'],
    [0, 'the options are 0; give an object'],
  ])('refuses %j', (options, message) => {
    const refusal = { code: 'BAD_OPTION', message: expect.stringContaining(message) };
    expect(() => eventsOf(sentence, options as EventOptions)).toThrow(
      expect.objectContaining(refusal),
    );
  });
});

test('own fields pass through, and never replace an event’s', () => {
  const own = JSON.parse('{"id":7,"topic":"wool","frame":"oak","input_frame":"ash","__proto__":1}');
  const [event] = eventsOf({
    ...labelled('Ada wove', proposition('weave.01', 1, 'ARG0:0-1')),
    ...own,
  });
  expect(event).toMatchObject({
    id: 7,
    topic: 'wool',
    frame: 'weave.01',
    input_frame: 'ash',
    input_input_frame: 'oak',
  });
  expect(Object.keys(event)).toContain('__proto__');
});

test('a record without labels has no events', () => {
  expect(eventsOf({ text: 'Ada wove' })).toEqual([]);
});

test('an event keeps what leads its offsets back to the source', () => {
  const place = { offset: 40, sourceMap: [[4, 46, 2]] };
  const sentence = labelled('Ada wove', proposition('weave.01', 1, 'ARG0:0-1'));
  expect(eventsOf({ ...sentence, ...place })).toMatchObject([place]);
});
