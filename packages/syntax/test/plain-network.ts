import { readMatrix, type Tensors } from '@semrole/core';
import { WordRows } from '@semrole/encoders';
import { distanceBucket } from '@semrole/kernels/layers';
import { parserParts } from '../src/parts.js';

type Vector = number[];

const add = (...terms: Vector[]) =>
  terms[0].map((_, at) => terms.reduce((sum, term) => sum + term[at], 0));
const times = (first: Vector, second: Vector) => first.map((value, at) => value * second[at]);
const total = (values: Vector) => values.reduce((sum, value) => sum + value, 0);
const sigmoid = (values: Vector) => values.map((value) => 1 / (1 + Math.exp(-value)));

function plainSoftmax(scores: Vector) {
  return scores.map((score) => 1 / total(scores.map((other) => Math.exp(other - score))));
}

/** A saved parser's network, one sentence and one token at a time, in double precision. */
export function plainNetwork(tensors: Tensors, words: readonly string[]) {
  const { weights, sizes, words: wordTensors } = parserParts(tensors);
  const vocabulary = WordRows.fromTensors(wordTensors);
  const table = (name: string) => {
    const [rows, columns] = weights[name].shape;
    const values = [...readMatrix(weights, name)];
    return Array.from({ length: rows }, () => values.splice(0, columns));
  };
  const linear = (name: string, x: Vector) => table(name).map((row) => total(times(row, x)));
  const dense = (name: string, x: Vector) => add(linear(name, x), table(`${name}.bias`)[0]);
  const hidden = (name: string, x: Vector) =>
    dense(name, x).map((value) => Math.max(value, value / 10));

  function lstm(name: string, inputs: Vector[]) {
    const width = inputs[0].length / 4;
    let state: Vector = new Array(width).fill(0);
    let cell = state;
    return inputs.map((input) => {
      const gates = add(input, linear(name, state));
      const [enter, keep, show, candidate] = [0, 1, 2, 3].map(() => gates.splice(0, width));
      cell = add(times(sigmoid(keep), cell), times(sigmoid(enter), candidate.map(Math.tanh)));
      return (state = times(sigmoid(show), cell.map(Math.tanh)));
    });
  }

  function biLstm(name: string, gates: Vector[]) {
    const half = gates[0].length / 2;
    const rightward = lstm(
      `${name}.rightward`,
      gates.map((row) => row.slice(0, half)),
    );
    const leftward = lstm(`${name}.leftward`, gates.map((row) => row.slice(half)).reverse());
    return leftward.reverse().map((state, token) => [...rightward[token], ...state]);
  }

  const { vectors } = vocabulary;
  let states = words.map((word) => {
    const known = vocabulary
      .idsOf(word)
      .slice(0, -1)
      .filter((id) => id >= 0);
    const vector = [...(vectors.vector(word) ?? new Float32Array(vectors.dimensions))];
    const embedding = add(...known.map((id) => table('embeddings')[id]));
    return [...embedding, ...vector.map((value) => value / vectors.deviation)];
  });
  for (let layer = 0; layer < sizes.layers; layer++) {
    states = biLstm(
      `encoder${layer}`,
      states.map((state) => dense(`encoder${layer}`, state)),
    );
  }

  const ends = states.map((state) => hidden('arcs.ends', state));
  const arcProbabilities = ends.map((own, token) => {
    const dependent = dense('arcs.bilinear', own.slice(0, sizes.arc));
    const bias = (head: number) => table('arcs.distance')[0][distanceBucket(head - token)];
    return plainSoftmax(
      ends.map((other, head) => total(times(dependent, other.slice(sizes.arc))) + bias(head)),
    );
  });

  function roleScores(predicate: number) {
    const own = hidden('roles.predicate', states[predicate]);
    const gates = states.map((state, token) => {
      const other = hidden('roles.token', state);
      return add(
        linear('roles.tokenGates', other.slice(0, sizes.roleInput)),
        linear('roles.predicateGates', own.slice(0, sizes.roleInput)),
        linear('roles.pairGates', times(own, other).slice(sizes.roleInput)),
        table('roles.distanceGates')[distanceBucket(token - predicate)],
      );
    });
    return biLstm('roles', gates).map((state) => dense('roles.output', state));
  }

  const predicateProbabilities = states.map((state) => plainSoftmax(dense('predicates', state))[1]);
  return { states, arcProbabilities, predicateProbabilities, roleScores };
}
