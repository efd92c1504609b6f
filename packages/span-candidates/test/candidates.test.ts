import { describe, expect, test } from '@jest/globals';
import {
  DependencyTree,
  Random,
  spansOverlap,
  type AlternativeArc,
  type Sentence,
  type Span,
} from '@semrole/core';
import { findCandidates, type Task, type TreeConvention } from '@semrole/span-candidates';
import { parsed } from '../../../test/support/sentences.js';

interface Options {
  task?: Task;
  convention?: TreeConvention;
  spans?: Span[];
  alternatives?: AlternativeArc[];
}

function search({ tokens }: Sentence, token: number, options: Options = {}) {
  const { task = 'spans', convention = 'ud', spans = [[token, token + 1]], alternatives } = options;
  const tree = DependencyTree.fromTokens(tokens);
  return findCandidates(
    { tokens, tree, predicate: { token, spans }, alternatives },
    { task, convention },
  );
}

/** The candidates of the starred word, as `rule: words`. */
function named(description: string, options?: Options) {
  const token = description
    .trim()
    .split(/\s+/)
    .findIndex((item) => item.startsWith('*'));
  const sentence = parsed(description.replace('*', ''));
  return search(sentence, token, options).map(
    ({ rule, span }) =>
      `${rule}: ${sentence.tokens
        .slice(...span)
        .map(({ text }) => text)
        .join(' ')}`,
  );
}

describe('PropBank spans over Universal Dependencies', () => {
  test('a plain clause gives its dependents, in order, and nothing else', () => {
    expect(named('Ada/NNP/1/nsubj *sold/VBD/-/root a/DT/3/det loom/NN/1/obj ././1/punct')).toEqual([
      'child: Ada',
      'child: a loom',
    ]);
  });

  test.each([
    [
      'a controlled subject',
      'Ada/NNP/1/nsubj wants/VBZ/-/root to/TO/3/mark *sell/VB/1/xcomp',
      ['sibling: Ada'],
    ],
    [
      'a copula',
      'It/PRP/3/nsubj *is/VBZ/3/cop often/RB/3/advmod muddy/JJ/-/root in/IN/5/case spring/NN/3/obl',
      ['sibling: It', 'complement: often muddy in spring', 'complement-left-right: muddy'],
    ],
    [
      'a relative clause',
      'for/IN/2/case the/DT/2/det horse/NN/-/root he/PRP/4/nsubj *sold/VBD/2/acl:relcl',
      ['antecedent-left: the horse'],
    ],
    ['a participle', '*roasted/VBN/1/amod chestnuts/NNS/-/root', ['antecedent: chestnuts']],
    [
      'reported speech',
      'It/PRP/1/nsubj shut/VBD/-/root ,/,/1/punct he/PRP/4/nsubj *said/VBD/1/parataxis',
      ['partial: It shut'],
    ],
    [
      'a small clause',
      '*makes/VBZ/-/root him/PRP/0/obj look/VB/0/xcomp tall/JJ/2/xcomp',
      ['small-clause: him look tall'],
    ],
    ['a light verb', '*took/VBD/-/root a/DT/2/det walk/NN/0/obj', ['light-noun: walk']],
    [
      "a light verb's noun",
      'We/PRP/1/nsubj took/VBD/-/root a/DT/3/det *walk/NN/1/obj',
      ['sibling: We', 'light-verb: took'],
    ],
    [
      'a stranded preposition',
      'Which/WDT/1/det inn/NN/3/obl you/PRP/3/nsubj *stay/VB/-/root at/IN/1/case',
      ['fronted: Which inn', 'stranded: at'],
    ],
    [
      'a nested phrase',
      '*get/VB/-/root back/RB/0/advmod to/IN/3/case you/PRP/1/obl',
      ['host: back', 'nested: to you'],
    ],
    ['a prepositional verb', '*look/VB/-/root after/IN/2/case goats/NNS/0/obl', ['bare: goats']],
    ['a shared object', '*buy/VB/-/root and/CC/2/cc sell/VB/0/conj wool/NN/0/obj', ['child: wool']],
    [
      'paired brackets',
      '*saw/VBD/-/root mills/NNS/0/obj (/-LRB-/3/punct shut/JJ/1/amod )/-RRB-/3/punct ,/,/1/punct',
      ['child: mills ( shut )'],
    ],
    ['a lone quote', '*said/VBD/-/root "/``/2/punct stay/VB/0/ccomp', ['child: stay']],
  ])('%s', (_, description, expected) => {
    expect(named(description)).toEqual(expect.arrayContaining(expected));
  });
});

describe('other conventions', () => {
  test('Stanford: a preposition heads its phrase', () => {
    const description =
      'Ada/NNP/1/nsubj left/VBD/-/root after/IN/1/prep *selling/VBG/2/pcomp to/IN/3/prep Bob/NNP/4/pobj';
    expect(named(description, { convention: 'stanford' })).toEqual(
      expect.arrayContaining(['sibling: Ada', 'child: to Bob', 'bare: Bob']),
    );
  });

  test('CoNLL: a verb hangs from its modal', () => {
    const description =
      'She/PRP/1/SBJ may/MD/-/ROOT not/RB/1/ADV *say/VB/1/VC that/IN/3/OBJ it/PRP/6/SBJ rained/VBD/4/SUB ././1/P';
    expect(named(description, { convention: 'conll' })).toEqual(
      expect.arrayContaining([
        'sibling: She',
        'governor: may',
        'sibling: not',
        'child: that it rained',
        'bare: it rained',
      ]),
    );
  });

  test('unknown labels: punctuation is known by its look', () => {
    expect(
      named('Ada/N/1/k1 *slept/V/-/main here/N/1/k7 !/S/2/sym', { convention: 'other' }),
    ).toEqual(['child: Ada', 'child: here']);
  });
});

describe('FrameNet', () => {
  test.each([
    ['the target itself', 'the/DT/1/det *thief/NN/-/root', ['target: thief']],
    [
      'a preposition',
      'a/DT/1/det barn/NN/-/root *near/IN/3/case rivers/NNS/1/nmod',
      ['figure-clause: a barn', 'partial: rivers'],
    ],
    [
      'a modal',
      'Mills/NNS/2/nsubj *can/MD/2/aux flood/VB/-/root',
      ['sibling: Mills', 'complement: flood'],
    ],
    [
      'flat modifiers',
      'wind/NN/2/compound power/NN/2/compound *plant/NN/-/root',
      ['modifiers: wind power'],
    ],
    [
      'an apposition',
      '*built/VBD/-/root dams/NNS/0/obj ,/,/3/punct three/CD/1/appos',
      ['untrailed: dams'],
    ],
    [
      'two dependents',
      '*began/VBD/-/root talks/NNS/0/obj with/IN/3/case us/PRP/0/obl',
      ['joined: talks with us'],
    ],
  ])('%s', (_, description, expected) => {
    expect(named(description, { task: 'framenet' })).toEqual(expect.arrayContaining(expected));
  });

  test('a target of several words is searched from the highest', () => {
    const description = '*prime/JJ/1/amod minister/NN/-/root of/IN/3/case Peru/NNP/1/nmod';
    expect(named(description, { task: 'framenet', spans: [[0, 2]] })).toEqual(
      expect.arrayContaining(['target: prime minister', 'child: of Peru']),
    );
  });
});

test('for head words every token is a candidate', () => {
  expect(named('Ada/NNP/1/nsubj *slept/VBD/-/root ././1/punct', { task: 'heads' })).toEqual([
    'word: Ada',
    'word: slept',
    'word: .',
  ]);
});

describe('alternative arcs', () => {
  const sentence = parsed(
    'Ada/NNP/1/nsubj saw/VBD/-/root owls/NNS/1/obj at/IN/4/case dusk/NN/1/obl',
  );
  const extra = (arc: AlternativeArc) =>
    search(sentence, 1, { alternatives: [arc] }).filter(({ alternative }) => alternative);

  test('only new spans carry the moved tree', () => {
    const found = extra({ token: 4, head: 2, deprel: 'nmod', probability: 0.3 });
    expect(found.map(({ span }) => span)).toEqual([[2, 5]]);
    expect(found[0].alternative?.probability).toBe(0.3);
    expect(found[0].alternative?.tree.heads).toEqual([1, -1, 1, 4, 2]);
  });

  test('unlikely arcs and cycles add nothing', () => {
    expect(extra({ token: 4, head: 2, deprel: 'nmod', probability: 0.02 })).toEqual([]);
    expect(extra({ token: 1, head: 2, deprel: 'acl', probability: 0.4 })).toEqual([]);
  });
});

test('on random trees, spans are few, ordered, distinct, and clear of the predicate', () => {
  const random = new Random(7);
  const labels =
    'nsubj obj obl cop aux case mark cc conj punct acl amod xcomp advmod nmod prep pobj VC P'.split(
      ' ',
    );
  const label = () => labels[random.integer(labels.length)];
  for (let round = 0; round < 300; round++) {
    const length = round % 50 === 0 ? 512 : 1 + random.integer(25);
    const order = random.shuffle(Array.from({ length }, (_, token) => token));
    const heads = new Map(
      order.map((token, at) => [token, at === 0 ? '-' : order[random.integer(round % 4 ? at : 1)]]),
    );
    const sentence = parsed(
      order.map((_, token) => `take/X/${heads.get(token)}/${label()}`).join(' '),
    );
    const alternatives = Array.from({ length: 24 }, () => ({
      token: random.integer(length),
      head: random.integer(length),
      deprel: label(),
      probability: 0.2,
    }));
    const token = random.integer(length);
    const task = round % 2 ? 'spans' : 'framenet';
    const convention = (['ud', 'stanford', 'conll', 'other'] as const)[random.integer(4)];
    const found = search(sentence, token, { task, convention, alternatives });

    const keys = found.map(({ span }) => span[0] * 1000 + span[1]);
    expect(keys).toEqual([...new Set(keys)].sort((first, second) => first - second));
    expect(found.length).toBeLessThanOrEqual(96);
    expect(
      new Set(found.flatMap(({ alternative }) => alternative?.tree ?? [])).size,
    ).toBeLessThanOrEqual(6);
    expect(
      found.filter(
        ({ span: [start, end], head }) =>
          !(start >= 0 && start <= head && head < end && end <= length),
      ),
    ).toEqual([]);
    if (task === 'spans')
      expect(found.filter(({ span }) => spansOverlap(span, [token, token + 1]))).toEqual([]);
  }
});
