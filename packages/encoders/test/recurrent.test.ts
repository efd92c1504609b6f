import { expect, test } from '@jest/globals';
import {
  quantisedTensors,
  Random,
  readMatrix,
  readRow,
  WordVectors,
  type Tensors,
} from '@semrole/core';
import { collectWordRows, listedWordRows, RecurrentEncoder, WordRows } from '@semrole/encoders';
import { relativeError } from './support/toy-transformer.js';

const SIZES = { embedding: 8, lstm: 12, layers: 2 };
const SENTENCES = ['Ada sold Bob a loom .', '', 'Bob', 'a loom , a loom , a zither'].map((text) =>
  text.split(' ').filter(Boolean),
);
const VECTORS = new WordVectors(
  ['the', 'loom', 'zither'],
  4,
  Float32Array.of(1, 1, 1, 1, 1, -2, 0, 4, 3, 0, 0, 1),
);
const CLUSTERS = new Map([
  ['Ada', '0110'],
  ['loom', '10'],
]);
const ROWS = collectWordRows(
  [{ text: '', tokens: SENTENCES[0].map((text) => ({ text, start: 0, end: 0 })) }],
  { vectors: VECTORS, clusters: CLUSTERS, vectorWords: 1 },
);

function toyWeights(): Tensors {
  const random = new Random(1);
  const { embedding, lstm } = SIZES;
  const shapes: Record<string, number[]> = { embeddings: [ROWS.featureCount, embedding] };
  [embedding + VECTORS.dimensions, 2 * lstm].forEach((inputs, layer) => {
    shapes[`encoder${layer}`] = [8 * lstm, inputs];
    shapes[`encoder${layer}.bias`] = [1, 8 * lstm];
    shapes[`encoder${layer}.rightward`] = shapes[`encoder${layer}.leftward`] = [4 * lstm, lstm];
  });
  const tensors = Object.entries(shapes).map(([name, [rows, columns]]) =>
    quantisedTensors(
      name,
      Float32Array.from({ length: rows * columns }, () => random.next() - 0.5),
      columns,
    ),
  );
  return Object.assign({}, ...tensors);
}

const WEIGHTS = toyWeights();
const newEncoder = () => new RecurrentEncoder(SIZES, ROWS.toTensors(), WEIGHTS);

/** The BiLSTM by its formulas, in doubles. */
function plainStates(words: string[]): number[] {
  const { embedding, lstm } = SIZES;
  const times = (name: string, row: number, x: number[]) =>
    readRow(WEIGHTS, name, row).reduce((sum, weight, at) => sum + weight * x[at], 0);
  const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));
  let states = words.map((word) => {
    const features = ROWS.idsOf(word)
      .slice(0, -1)
      .filter((id) => id >= 0);
    const summed = Array.from({ length: embedding }, (_, at) =>
      features.reduce((sum, id) => sum + readRow(WEIGHTS, 'embeddings', id)[at], 0),
    );
    const vector = ROWS.vectors.vector(word) ?? new Float32Array(VECTORS.dimensions);
    return [...summed, ...vector.map((value) => value / ROWS.vectors.deviation)];
  });
  for (const name of ['encoder0', 'encoder1']) {
    const bias = readMatrix(WEIGHTS, `${name}.bias`);
    const run = (inputs: number[][], direction: string, first: number) => {
      let hidden = new Array<number>(lstm).fill(0);
      const cells = [...hidden];
      return inputs.map((x) => {
        hidden = hidden.map((_, unit, before) => {
          const [input, forget, output, candidate] = [0, 1, 2, 3]
            .map((gate) => gate * lstm + unit)
            .map(
              (row) =>
                bias[first + row] +
                times(name, first + row, x) +
                times(`${name}.${direction}`, row, before),
            );
          cells[unit] = sigmoid(forget) * cells[unit] + sigmoid(input) * Math.tanh(candidate);
          return sigmoid(output) * Math.tanh(cells[unit]);
        });
        return hidden;
      });
    };
    const leftward = run(states.toReversed(), 'leftward', 4 * lstm).reverse();
    states = run(states, 'rightward', 0).map((state, at) => [...state, ...leftward[at]]);
  }
  return states.flat();
}

test('the states are those of the formulas', () => {
  for (const { words, states } of newEncoder().encode(SENTENCES)) {
    expect(relativeError(states, plainStates([...words]))).toBeLessThan(2e-3);
  }
});

test('a sentence has the same bits whatever its batch, and whatever words were seen before', () => {
  const alone = SENTENCES.flatMap((words) => newEncoder().encode([words]));
  const encoder = newEncoder();
  // More new words than it remembers.
  const others = Array.from({ length: 30 }, (_, sentence) =>
    Array.from({ length: 200 }, (_, word) => `w${(200 * sentence + word).toString(36)}`),
  );
  for (const before of [[], [], others.slice(0, 20), others]) {
    expect(encoder.encode([...before, ...SENTENCES]).slice(before.length)).toEqual(alone);
  }
});

test('noise follows from the seed and the words, and not from the batch', () => {
  const encoder = newEncoder();
  const [noisy] = encoder.encode(SENTENCES, { noiseSeed: 1 });
  expect(encoder.encode([SENTENCES[0]], { noiseSeed: 1 })).toEqual([noisy]);
  expect(encoder.encode(SENTENCES, { noiseSeed: 2 })[0].states).not.toEqual(noisy.states);
  expect(encoder.encode(SENTENCES)[0].states).not.toEqual(noisy.states);
});

test("the vectors of the treebank's words and of the commonest others are kept", () => {
  const encoder = newEncoder();
  expect(['the', 'loom', 'zither'].map((word) => encoder.knows(word))).toEqual([true, true, false]);
  expect(relativeError(encoder.wordVector('LOOM') ?? [], [1, -2, 0, 4])).toBeLessThan(0.01);
});

test('stored rows give the same ids, and a name in lower case takes the cluster of its capitalised form', () => {
  const stored = WordRows.fromTensors(ROWS.toTensors());
  for (const word of SENTENCES.flat()) expect(stored.idsOf(word)).toEqual(ROWS.idsOf(word));
  const listed = listedWordRows(
    [
      [0, 'loom'],
      [8, '0110'],
    ],
    VECTORS,
    CLUSTERS,
  );
  expect(['Loom', 'ada'].map((word) => [0, 8].map((slot) => listed.idsOf(word)[slot]))).toEqual([
    [0, -1],
    [-1, 1],
  ]);
});
