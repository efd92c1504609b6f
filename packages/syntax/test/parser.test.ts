import { describe, expect, it } from '@jest/globals';
import {
  decodeTensorFile,
  DependencyTree,
  encodeTensorFile,
  jsonTensor,
  NO_HEAD,
  Random,
  type Tensors,
} from '@semrole/core';
import { OTHER_ROLE, Parser, trainParser, type Analysis } from '../src/index.js';
import { plainNetwork } from './plain-network.js';
import { CLUSTERS, SMALL, TREEBANK, VECTORS, wordsOf } from './treebank.js';

const parser = trainParser(TREEBANK, {
  sizes: SMALL,
  vectors: VECTORS,
  clusters: CLUSTERS,
  epochs: 150,
  rate: 0.02,
});
const NEW_SENTENCE = ['The', 'spindle', 'wants', 'Ada', 'to', 'weave', 'Bob', 'looms', '.'];

const bytesOf = (tensors: Tensors) => Buffer.concat(encodeTensorFile({ tensors, metadata: {} }));
const near = (values: number[], digits = 2) => values.map((value) => expect.closeTo(value, digits));
const failure = (code: string) => expect.objectContaining({ code });

function randomSentences(count: number) {
  const random = new Random(7);
  const words = TREEBANK.flatMap(wordsOf);
  return Array.from({ length: count }, () =>
    Array.from({ length: random.integer(25) }, () => words[random.integer(words.length)]),
  );
}

function expectOneTree({ words }: Analysis) {
  const heads = words.map(({ head }) => head ?? NO_HEAD);
  expect(() => new DependencyTree(heads, [])).not.toThrow();
  expect(words.filter(({ head }) => head === null)).toHaveLength(1);
  expect(words.map(({ deprel }) => deprel === 'root')).toEqual(heads.map((head) => head < 0));
}

describe('on the sentences that it was trained on', () => {
  it.each(TREEBANK)('gives every layer of: $text', (sentence) => {
    const { tokens, propositions } = sentence;
    const [analysis] = parser.analyse([wordsOf(sentence)]);
    expect(tokens).toMatchObject(analysis.words.map((word) => ({ ...word })));
    for (const { predicate, arguments: gold = [] } of propositions ?? []) {
      expect(analysis.predicateProbabilities?.[predicate.token]).toBeGreaterThan(0.5);
      const [tags] = parser.tagRoles([{ analysis, predicate: predicate.token }]);
      const found = tags.likelySpans(0.5).sort((one, other) => one.span[0] - other.span[0]);
      expect(found).toMatchObject(gold.map(({ role, span }) => ({ role, span })));
    }
  });

  it('lists its labels', () => {
    expect(parser.relations).toContain('obl:tmod');
    expect(parser.roles).toEqual(['ARG0', 'ARG1', 'ARG2', 'ARGM-TMP', OTHER_ROLE]);
  });
});

describe('against a plain network', () => {
  const plain = plainNetwork(parser.toTensors(), NEW_SENTENCE);
  const [analysis] = parser.analyse([NEW_SENTENCE]);

  it('has the same states and predicates', () => {
    expect([...analysis.states]).toEqual(near(plain.states.flat(), 1.5));
    expect([...(analysis.predicateProbabilities ?? [])]).toEqual(
      near(plain.predicateProbabilities),
    );
  });

  it('offers the likely arcs that it did not choose, likeliest first', () => {
    const expected = plain.arcProbabilities
      .flatMap((row, token) =>
        row.map((probability, head) => ({
          token,
          head: head === token ? NO_HEAD : head,
          probability,
        })),
      )
      .filter(({ token, head }) => head !== (analysis.words[token].head ?? NO_HEAD))
      .filter(({ probability }) => probability > 0.02)
      .sort((one, other) => other.probability - one.probability)
      .map((arc) => ({ ...arc, probability: expect.closeTo(arc.probability, 2) }));
    expect(expected).not.toEqual([]);
    expect(analysis.alternatives).toMatchObject(expected);
  });

  it('has the same role scores', () => {
    const [tags] = parser.tagRoles([{ analysis, predicate: 2 }]);
    const [first, second] = plain.roleScores(2).slice(3);
    const expected = tags.roles.map(
      (_, role) => first[1 + 2 * role] - first[0] + second[2 + 2 * role] - second[0],
    );
    expect([...tags.spanScores([3, 5])]).toEqual(near(expected, 1));
  });
});

describe('in batches', () => {
  const sentences = randomSentences(60);

  it.each([undefined, 3])('equals single calls, with the noise seed %s', (noiseSeed) => {
    const analyses = parser.analyse(sentences, { noiseSeed });
    expect(analyses).toEqual(sentences.flatMap((words) => parser.analyse([words], { noiseSeed })));
    analyses.filter(({ words }) => words.length > 0).forEach(expectOneTree);
  });

  it('tags roles as single calls do, with noisy and clean analyses mixed', () => {
    const requests = sentences
      .filter((words) => words.length > 2)
      .flatMap((words, index) => parser.analyse([words], index % 3 ? {} : { noiseSeed: index }))
      .flatMap((analysis) => [2, 0].map((predicate) => ({ analysis, predicate })));
    expect(parser.tagRoles(requests)).toEqual(requests.flatMap((one) => parser.tagRoles([one])));
  });

  it('drops more of the states at a higher noise strength', () => {
    const [usual, strong] = [1, 3].map((noiseStrength) => {
      const [{ states }] = parser.analyse([NEW_SENTENCE], { noiseSeed: 1, noiseStrength });
      return states.filter((value) => value === 0).length;
    });
    expect(strong).toBeGreaterThan(usual);
  });

  it('leaves dropout on in both stages when given a noise seed', () => {
    const [clean, noisy, other] = [undefined, 1, 2].flatMap((noiseSeed) =>
      parser.analyse([NEW_SENTENCE], { noiseSeed }),
    );
    expect(noisy.states).not.toEqual(clean.states);
    expect(noisy.states).not.toEqual(other.states);
    const [withNoise, without] = parser.tagRoles(
      [noisy, { ...noisy, noiseSeed: undefined }].map((analysis) => ({ analysis, predicate: 2 })),
    );
    expect(withNoise.spanScores([0, 2])).not.toEqual(without.spanScores([0, 2]));
  });
});

describe('on unusual input', () => {
  it('takes no sentences, and sentences without words', () => {
    expect(parser.analyse([])).toEqual([]);
    expect(parser.tagRoles([])).toEqual([]);
    expect(parser.analyse([[]])).toMatchObject([{ words: [], alternatives: [] }]);
  });

  it('makes one tree of 512 words, however odd', () => {
    const odd = ['', ' ', '😀', 'x'.repeat(20_000), '\ud800', '__proto__', 'İ', '日本語'];
    const [analysis] = parser.analyse([Array.from({ length: 512 }, (_, at) => odd[at % 8])]);
    expectOneTree(analysis);
    expect(analysis.alternatives.length).toBeLessThanOrEqual(24);
    expect(analysis.states.every(Number.isFinite)).toBe(true);
  });

  it.each([
    ['"', "“ ” `` '' «"],
    ["n't", 'n’t'],
    ['(', '-LRB- -lrb- （'],
    ['--', '—'],
    ['...', '…'],
    ['café', 'cafe\u0301'],
  ])('reads %s in each of its spellings', (plain, variants) => {
    const statesOf = (word: string) => parser.analyse([[word, 'The', 'looms']])[0].states;
    for (const variant of variants.split(' ')) expect(statesOf(variant)).toEqual(statesOf(plain));
  });

  it('refuses a predicate outside the sentence, and the analysis of another parser', () => {
    const [analysis] = parser.analyse([['Ada', 'sold']]);
    for (const predicate of [-1, 2, 0.5]) {
      expect(() => parser.tagRoles([{ analysis, predicate }])).toThrow(failure('BAD_SPAN'));
    }
    const foreign = { ...analysis, states: new Float32Array(8) };
    expect(() => parser.tagRoles([{ analysis: foreign, predicate: 1 }])).toThrow(
      failure('MODEL_MISMATCH'),
    );
  });
});

it('shares its word vectors', () => {
  expect(parser.vectorDimensions).toBe(7);
  const original = [...(VECTORS.vector('spindle') ?? [])];
  expect([...(parser.wordVector('Spindle') ?? [])]).toEqual(near(original));
  expect(parser.wordVector('shuttle')).toBeUndefined();
});

describe('saved', () => {
  const tensors = parser.toTensors();

  it('reloads to the same bytes and analyses', () => {
    const reloaded = Parser.fromTensors(decodeTensorFile(bytesOf(tensors)).tensors);
    expect(bytesOf(reloaded.toTensors()).equals(bytesOf(tensors))).toBe(true);
    expect(reloaded.analyse([NEW_SENTENCE])).toEqual(parser.analyse([NEW_SENTENCE]));
  });

  it('is refused if it is no parser, is newer, or has a tensor of another shape', () => {
    expect(() => Parser.fromTensors({})).toThrow(failure('BAD_MODEL'));
    expect(() => Parser.fromTensors({ ...tensors, settings: jsonTensor({ version: 99 }) })).toThrow(
      failure('MODEL_VERSION'),
    );
    expect(() =>
      Parser.fromTensors({ ...tensors, 'weights.tags': tensors['weights.predicates'] }),
    ).toThrow(failure('BAD_MODEL'));
  });
});
