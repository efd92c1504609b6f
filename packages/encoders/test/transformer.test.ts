import { expect, test } from '@jest/globals';
import { readMatrix, readRow, type Tensors } from '@semrole/core';
import { TransformerEncoder } from '@semrole/encoders/wasm';
import {
  MIXED_LENGTHS,
  relativeError,
  SETTINGS,
  toySentences,
  toyTransformer,
  VOCABULARY,
} from './support/toy-transformer.js';

const { width, heads } = SETTINGS;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const dot = (a: number[], b: ArrayLike<number>) => sum(a.map((value, at) => value * b[at]));
const plus = (a: number[], b: ArrayLike<number>) => a.map((value, at) => value + b[at]);

/** x · Φ(x), with Φ by the midpoint rule. */
function gelu(x: number): number {
  const steps = Array.from({ length: 100 }, (_, at) => Math.exp(-(((at + 0.5) * x) ** 2) / 2e4));
  return x * (0.5 + (sum(steps) * x) / 100 / Math.sqrt(2 * Math.PI));
}

/** BERT by its formulas, in doubles. A piece is its text and its letter case. */
function plainStates(tensors: Tensors, pieces: [string, number][]): number[][] {
  const dense = (name: string, x: number[]) =>
    Array.from(
      readMatrix(tensors, `${name}.bias`),
      (bias, row) => bias + dot(x, readRow(tensors, name, row)),
    );
  const norm = (name: string, x: number[]) => {
    const centred = x.map((value) => value - sum(x) / width);
    const deviation = Math.sqrt(dot(centred, centred) / width);
    const gain = readMatrix(tensors, name);
    return plus(
      centred.map((value, at) => (gain[at] * value) / deviation),
      readMatrix(tensors, `${name}.bias`),
    );
  };
  let states = pieces.map(([piece, letterCase], position) => {
    const own = [...readRow(tensors, 'pieces', VOCABULARY.indexOf(piece))];
    return norm(
      'norm',
      plus(
        plus(own, readRow(tensors, 'positions', position)),
        readRow(tensors, 'cases', letterCase),
      ),
    );
  });
  for (let depth = 0; depth < SETTINGS.layers; depth++) {
    const name = `layers.${depth}`;
    const keyValues = states.map((x) => dense(`${name}.keyValue`, x));
    states = states.map((x) => {
      const query = dense(`${name}.query`, x);
      const attended = x.map((_, column) => {
        const start = column - (column % (width / heads));
        const own = query.slice(start, start + width / heads);
        const weights = keyValues.map((row) => Math.exp(dot(own, row.slice(start))));
        return (
          dot(
            weights,
            keyValues.map((row) => row[width + column]),
          ) / sum(weights)
        );
      });
      const y = norm(`${name}.mixedNorm`, plus(x, dense(`${name}.mixed`, attended)));
      return norm(
        `${name}.downNorm`,
        plus(y, dense(`${name}.down`, dense(`${name}.up`, y).map(gelu))),
      );
    });
  }
  return states;
}

const statesOf = (words: string[], tensors = toyTransformer()) =>
  new TransformerEncoder(tensors).encode([words])[0].states;

test.each([false, true])("a word's state is BERT's for its first piece (floats: %s)", (isFloat) => {
  const tensors = toyTransformer({ isFloat });
  // prettier-ignore
  const states = plainStates(tensors, [
    ['[CLS]', 0], ['ada', 1], ['un', 0], ['##sold', 0], ['loom', 2], ['##s', 2], ['[UNK]', 0], ['[SEP]', 0],
  ]);
  const actual = statesOf(['Ada', 'unsold', 'LOOMS', '🦊'], tensors);
  expect(
    relativeError(
      actual,
      [1, 2, 4, 6].flatMap((row) => states[row]),
    ),
  ).toBeLessThan(1e-3);
});

test('a sentence has the same bits alone, in a batch, and in shared memory', () => {
  const tensors = toyTransformer();
  const encoder = new TransformerEncoder(tensors);
  const sentences = toySentences(MIXED_LENGTHS);
  const together = encoder.encode(sentences);
  expect(together.map(({ states }) => states.length / width)).toEqual(MIXED_LENGTHS);
  expect(sentences.flatMap((words) => encoder.encode([words]))).toEqual(together);

  for (const tensor of Object.values(tensors)) {
    const Kind = tensor.data.constructor as typeof Int8Array;
    const shared = new Kind(new SharedArrayBuffer(tensor.data.byteLength));
    shared.set(tensor.data);
    tensor.data = shared;
  }
  expect(new TransformerEncoder(tensors).encode(sentences)).toEqual(together);
});

test('a long sentence is read in windows, each as if it were alone', () => {
  const words = Array.from({ length: 100 }, (_, at) => VOCABULARY[3 + ((at * at) % 5)]);
  const states = statesOf(words);
  const { window, margin } = SETTINGS;
  const kept = window - margin;
  expect(states.slice(0, kept * width)).toEqual(
    statesOf(words.slice(0, window)).slice(0, kept * width),
  );
  const second = statesOf(words.slice(kept - margin, kept - margin + window));
  expect(states.slice(kept * width, (kept + 1) * width)).toEqual(
    second.slice(margin * width, (margin + 1) * width),
  );
});

test('a word of too many pieces keeps its first ones and its last', () => {
  expect(statesOf(['unsoldsoldsolds'])).toEqual(statesOf(['unsolds']));
  expect(statesOf(['unsoldsoldsold'])).not.toEqual(statesOf(['unsolds']));
});

test('typographic variants read alike, and an invisible word reads as an unknown one', () => {
  expect(statesOf(['“', '-LRB-', 'ａ', "''", '\u200b'])).toEqual(
    statesOf(['"', '(', 'a', '"', '🦊']),
  );
});

test("a word's vector is the mean of its pieces, if they are all known", () => {
  const tensors = toyTransformer();
  const encoder = new TransformerEncoder(tensors);
  const [loom, s] = ['loom', '##s'].map((piece) =>
    readRow(tensors, 'pieces', VOCABULARY.indexOf(piece)),
  );
  expect(encoder.wordVector('Looms')).toEqual(loom.map((value, at) => (value + s[at]) / 2));
  expect(encoder.wordVector('loomy')).toBeUndefined();
  expect(['loom', 'looms'].map((word) => encoder.knows(word))).toEqual([true, false]);
});

test('a tensor of the wrong shape is a bad model', () => {
  const tensors = toyTransformer();
  tensors['layers.1.up'] = tensors['layers.1.down'];
  expect(() => statesOf(['a'], tensors)).toThrow('"layers.1.up" is 32 × 72, not 72 × 32');
});
