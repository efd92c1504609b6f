import { describe, expect, test } from '@jest/globals';
import { hashText, mixHash, NULL_ROLE, WordVectors, type Tensors } from '@semrole/core';
import {
  LinearLearner,
  loadPotential,
  NeuralLearner,
  NeuralPotential,
  quantisePotential,
  Vocabulary,
  type Learner,
} from '../src/index.js';
import { ACTIVE, PASSIVE, problemOf, ROLES } from './problems.js';

const EXAMPLES = [
  { problem: problemOf(ACTIVE), gold: [1, 2, 3] },
  { problem: problemOf(PASSIVE), gold: [2, 0, 1] },
];
const vocabulary = Vocabulary.collect(
  EXAMPLES.map(({ problem }) => [problem]),
  { minCount: 1 },
);
const OPTIONS = {
  ...{ spanSize: 10, frameSize: 5, roleSize: 6, hiddenSize: 18, seed: 1, rate: 0.1 },
  ...{ featureDropout: 0.1, hiddenDropout: 0.1, frameDropout: 0.1 },
};

const rowsOf = (scores: Float32Array) =>
  [0, 1, 2].map((span) => [...scores.subarray(span * ROLES.length, (span + 1) * ROLES.length)]);

function fit(learner: Learner, passes: number) {
  for (let pass = 0; pass < passes; pass++) {
    for (const { problem, gold } of EXAMPLES) {
      learner.learn(problem, (scores) => {
        const gradients = rowsOf(scores).flatMap((row, span) => {
          const total = row.reduce((sum, score) => sum + Math.exp(score), 0);
          return row.map((score, role) => Math.exp(score) / total - Number(role === gold[span]));
        });
        return Float32Array.from(gradients);
      });
    }
  }
  return learner;
}

const predictions = (tensors: Tensors) =>
  EXAMPLES.map(({ problem }) =>
    rowsOf(loadPotential(tensors).score(problem)).map((row) => row.indexOf(Math.max(...row))),
  );

describe.each([
  ['neural', () => new NeuralLearner(vocabulary, OPTIONS)],
  ['linear', () => new LinearLearner(vocabulary, OPTIONS)],
])('the %s potential', (_, create) => {
  const trained = fit(create(), 80).toTensors();

  test('overfits a tiny set, also when quantised', () => {
    const gold = EXAMPLES.map((example) => example.gold);
    expect(predictions(trained)).toEqual(gold);
    expect(predictions(quantisePotential(trained))).toEqual(gold);
  });

  test('goes on from a saved state as if it had never stopped', () => {
    const [first, second] = [fit(create(), 3), create()];
    second.restore(first.toTensors(), first.optimiserState());
    expect(fit(second, 3).toTensors()).toEqual(fit(create(), 6).toTensors());
  });

  test('aligns roles by name, and scores an unknown one as null', () => {
    const potential = loadPotential(trained);
    const [usual] = rowsOf(potential.score(problemOf(ACTIVE)));
    const roles = [NULL_ROLE, 'ARG1', 'ARG5', 'ARG0'];
    const [reordered] = rowsOf(potential.score(problemOf(ACTIVE, { roles })));
    expect(reordered).toEqual([usual[0], usual[2], usual[0], usual[1]]);
  });

  test('labels a frame that it never saw', () => {
    const [subject] = rowsOf(loadPotential(trained).score(problemOf(ACTIVE, { name: 'vend.01' })));
    expect(subject.indexOf(Math.max(...subject))).toBe(1);
  });
});

test('the saved network gives the scores that training saw', () => {
  const noDropout = { ...OPTIONS, featureDropout: 0, hiddenDropout: 0, frameDropout: 0 };
  const learner = fit(new NeuralLearner(vocabulary, noDropout), 5);
  const saved = new NeuralPotential(learner.toTensors()).score(EXAMPLES[0].problem);
  expect.assertions(saved.length);
  learner.learn(EXAMPLES[0].problem, (scores) => {
    scores.forEach((score, pair) => expect(score).toBeCloseTo(saved[pair], 4));
    return scores;
  });
});

test('word rows start from their vectors', () => {
  const values = Float32Array.from({ length: 10 }, (_, index) => (index % 2 ? 3 : -3));
  const vectors = new WordVectors(['ada'], 10, values);
  const { data } = new NeuralLearner(vocabulary, { ...OPTIONS, vectors }).toTensors().spanTable;
  const row = vocabulary.spans.find(mixHash(hashText('headWord'), hashText('ada')));
  expect(data.slice(10 * row, 10 * row + 10).map(Math.sign)).toEqual(values.map(Math.sign));
});
