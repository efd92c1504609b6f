import { describe, expect, test } from '@jest/globals';
import { WordVectors } from '@semrole/core';
import { CombinedFrames, LogLinearFrames, WsabieFrames } from '@semrole/frame-id';
import { parsed } from '../../../test/support/sentences.js';
import { rankWeight } from '../src/warp.js';
import { clause, FRAMENET, reloaded, VECTORS, VERB } from './corpus.js';

const corpus = [
  clause('play', 'games', 'Competition'),
  clause('play', 'cards', 'Competition'),
  clause('play', 'flutes', 'Performing'),
  clause('play', 'drums', 'Performing'),
  clause('steal', 'coins', 'Theft'),
];
const resources = { lexicon: FRAMENET, vectors: VECTORS };

describe.each([LogLinearFrames, WsabieFrames, CombinedFrames])('%p', (Model) => {
  const model = Model.train(corpus, { scheme: 'framenet', ...resources });

  test('fits a tiny set, and reloads', () => {
    const loaded = Model.fromTensors(reloaded(model.toTensors()), resources);
    const gold = corpus.map(({ propositions }) => propositions?.[0].frame);
    expect(corpus.map((sentence) => model.identify(sentence, VERB).frame)).toEqual(gold);
    expect(corpus.map((sentence) => loaded.identify(sentence, VERB).frame)).toEqual(gold);
  });

  test('is surer of a context that it has seen than of one that says nothing', () => {
    const [seen, silent] = ['flutes', 'wugs'].map((object) =>
      model.identify(clause('play', object), VERB),
    );
    expect(seen.frame).toBe('Performing');
    expect(seen.confidence).toBeGreaterThan(silent.confidence);
    expect(seen.confidence).toBeLessThanOrEqual(1);
    expect(silent.confidence).toBeGreaterThanOrEqual(0.5);
  });

  test('vectors carry over to new objects and new units', () => {
    expect(model.identify(clause('play', 'chess'), VERB).frame).toBe('Competition');
    expect(model.identify(clause('play', 'harps'), VERB).frame).toBe('Performing');
    expect(model.identify(clause('filch', 'coins'), VERB).frame).toBe('Theft');
  });

  test('finds a unit of several words, and a unit under a wrong tag', () => {
    const ministers = parsed('Prime/NNP/1/compound Ministers/NNPS/-/root/Minister');
    expect(model.identify(ministers, { token: 0, spans: [[0, 2]] }).frame).toBe('Leadership');
    expect(model.identify(parsed('they/PRP/1/det pinch/NN/-/root'), VERB).frame).toBe('Theft');
  });

  test('a word with no unit and no vector still gets a frame', () => {
    expect(FRAMENET.frame(model.identify(clause('blick', 'wugs'), VERB).frame)).toBeDefined();
  });

  test('refuses other vectors, and sentences without frames', () => {
    const vectors = new WordVectors(['play'], 2, new Float32Array(2));
    expect(() => Model.fromTensors(model.toTensors(), { vectors })).toThrow(
      'the model needs word vectors of 4 dimensions, and was given 2; pass the vectors that it was trained with',
    );
    expect(() => Model.train([], { scheme: 'framenet', ...resources })).toThrow(
      'have no framenet frames',
    );
  });
});

test('WSABIE asks for vectors', () => {
  expect(() => WsabieFrames.train(corpus, { scheme: 'framenet' })).toThrow(
    'WSABIE was given no word vectors',
  );
});

test("WARP's weight is the harmonic number of the rank", () => {
  expect(rankWeight(1)).toBe(1);
  expect(rankWeight(4)).toBeCloseTo(25 / 12);
});
