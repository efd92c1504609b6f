import { describe, expect, test } from '@jest/globals';
import { Random, spansOverlap, type Tensors } from '@semrole/core';
import {
  LinearLearner,
  loadPotential,
  NeuralLearner,
  Vocabulary,
  type FeatureBags,
  type Learner,
} from '@semrole/nn-potentials';
import { prepareTraining } from '@semrole/training';
import * as tf from '@tensorflow/tfjs';
import { parsed, proposition } from '../../../test/support/sentences.js';
import { lossAndGradient, normaliserFor, type Example } from '../src/training/objectives.js';
import { copyTensors } from '../src/training/weights.js';
import { ADA, ROLESETS } from '../../pipeline/test/support/toy-corpus.js';

tf.enableProdMode();
await tf.setBackend('cpu');

const RATE = 0.25;
const NORMALISERS = {
  structured: normaliserFor({ objective: 'structured', potential: 'neural' }),
  logistic: normaliserFor({ objective: 'local', potential: 'neural' }),
  softmax: normaliserFor({ objective: 'local', potential: 'linear' }),
};
type Objective = keyof typeof NORMALISERS;
const OBJECTIVES = Object.keys(NORMALISERS) as Objective[];

const copular = parsed(
  'It/PRP/3/nsubj was/VBD/3/cop very/RB/3/advmod damp/JJ/-/root today/NN/3/obl:tmod',
  proposition('be.01', 1, 'ARG1:0-1 ARG2:2-4 C-ARG1:4-5'),
);
const train = [copular, ADA.ditransitive];
const [sentences] = prepareTraining([{ train, lexicon: ROLESETS }]).tasks[0].parses;
const examples = sentences.flat();
const vocabulary = Vocabulary.collect([examples.map(({ features }) => features)], { minCount: 1 });
const [example, otherExample] = examples;

function step(learner: Learner, objective: Objective, on: Example = example): number {
  let loss = NaN;
  learner.learn(on.features, (scores) => {
    const result = lossAndGradient(NORMALISERS[objective], on, scores);
    loss = result.loss;
    return result.dScores;
  });
  return loss;
}

/** Adagrad moves a weight by -rate · g / √squares, so one step gives its gradient away. */
function revealGradient(learner: Learner, objective: Objective) {
  const weights = copyTensors(learner.toTensors());
  const loss = step(learner, objective);
  const [after, squares] = [learner.toTensors(), learner.optimiserState()];
  const gradientOf = (name: string) =>
    (weights[name].data as Float32Array).map(
      (weight, at) => ((weight - after[name].data[at]) * Math.sqrt(squares[name].data[at])) / RATE,
    );
  return { weights, loss, gradientOf, names: Object.keys(squares).filter((name) => name in after) };
}

/** Every assignment that equation 2 sums over, as a role for each span. */
function assignments({ spans, frame: { roles, constraints } }: Example): number[][] {
  const isUnique = (role: number) => constraints.unique.includes(role);
  const mayTake = (earlier: number[], role: number) =>
    role === 0 ||
    (!earlier.some(
      (other, span) => other > 0 && spansOverlap(spans[span], spans[earlier.length]),
    ) &&
      !(isUnique(role) && earlier.includes(role)) &&
      constraints.continues.every(
        ([piece, base]) => piece !== role || !isUnique(base) || earlier.includes(base),
      ));
  return spans.reduce<number[][]>(
    (prefixes) =>
      prefixes.flatMap((earlier) =>
        [...roles.keys()]
          .filter((role) => mayTake(earlier, role))
          .map((role) => [...earlier, role]),
      ),
    [[]],
  );
}

function referenceLoss(objective: Objective, scores: tf.Tensor): tf.Scalar {
  const indicators = (chosen: ArrayLike<number>[]) =>
    tf
      .oneHot(
        tf.tensor(
          chosen.map((roles) => Array.from(roles)),
          undefined,
          'int32',
        ),
        example.frame.roles.length,
      )
      .toFloat();
  const gold = indicators([example.gold]).reshape(scores.shape);
  const { SUM } = tf.Reduction;
  if (objective === 'logistic') return tf.losses.sigmoidCrossEntropy(gold, scores, 1, 0, SUM);
  if (objective === 'softmax') return tf.logSoftmax(scores).mul(gold).sum().neg();
  const totals = indicators(assignments(example)).mul(scores).sum([1, 2]);
  return tf.logSumExp(totals).sub(scores.mul(gold).sum());
}

/** Section 3.2, with each bag as a row of feature counts. */
function referenceScores(weights: Record<string, tf.Tensor>): tf.Tensor {
  const counts = (
    side: 'spans' | 'frame' | 'roles',
    { keys, offsets }: FeatureBags,
    most = Infinity,
  ) => {
    const table = vocabulary[side];
    const rows = Array.from(offsets.subarray(1), (end, bag) => {
      const row = new Array<number>(table.keys.length).fill(0);
      for (const key of keys.subarray(offsets[bag], end).subarray(0, most)) row[table.find(key)]++;
      return row;
    });
    return tf.tensor2d(rows);
  };
  const { spans, frame, roles } = example.features;
  const bags = counts('spans', spans).matMul(weights.spanTable);
  const embedded = bags.slice(1).add(bags.slice(0, 1));
  const spanVectors = embedded.matMul(weights.spanWeights).add(weights.spanBias).relu();
  const frameRoleVectors = counts('roles', roles)
    .matMul(weights.roleTable)
    .matMul(weights.roleWeights)
    .add(counts('frame', frame).matMul(weights.frameTable).matMul(weights.frameWeights))
    .add(weights.frameRoleBias)
    .relu();
  const biases = counts('roles', roles, 1).matMul(weights.roleBias).transpose();
  return spanVectors.matMul(frameRoleVectors, false, true).add(biases);
}

test('the example exercises overlap, uniqueness and continuation', () => {
  const { spans, frame, gold } = example;
  expect(Array.from(gold, (role) => frame.roles[role])).toContain('C-ARG1');
  expect(spans.some((span, index) => index > 0 && spansOverlap(span, spans[index - 1]))).toBe(true);
  expect(frame.constraints.unique).toHaveLength(3);
});

describe.each(OBJECTIVES)('the %s objective', (objective) => {
  test('has the loss and the gradient of tfjs autodiff, for every weight of the network', () => {
    const sizes = { spanSize: 7, frameSize: 3, roleSize: 5, hiddenSize: 18 };
    const noDropout = { featureDropout: 0, hiddenDropout: 0, frameDropout: 0 };
    const learner = new NeuralLearner(vocabulary, { ...sizes, ...noDropout, seed: 3, rate: RATE });
    // Another predicate's step moves the biases away from zero.
    step(learner, objective, otherExample);
    const { weights, loss, gradientOf, names } = revealGradient(learner, objective);

    const { value, grads } = tf.valueAndGrads((...values) => {
      const named = Object.fromEntries(names.map((name, index) => [name, values[index]]));
      return referenceLoss(objective, referenceScores(named));
    })(
      names.map((name) => tf.tensor(weights[name].data as Float32Array, [...weights[name].shape])),
    );

    expect(loss).toBeCloseTo(value.dataSync()[0], 3);
    names.forEach((name, index) => {
      const size = grads[index].abs().max().dataSync()[0];
      const gap = grads[index]
        .flatten()
        .sub([...gradientOf(name)])
        .abs()
        .max()
        .dataSync()[0];
      expect({ name, isLearnt: size > 1e-3, agrees: gap < 1e-3 * size }).toEqual({
        name,
        isLearnt: true,
        agrees: true,
      });
    });
  });

  test('has the numeric gradient, for the linear potential', () => {
    const learner = new LinearLearner(vocabulary, { rate: RATE });
    const random = new Random(5);
    random.fill(learner.toTensors().conjunctions.data as Float32Array, 0.01);
    const { weights, gradientOf } = revealGradient(learner, objective);
    const gradient = gradientOf('conjunctions');

    const lossWith = (tensors: Tensors, at: number, shift: number) => {
      const { data } = tensors.conjunctions;
      const weight = data[at];
      data[at] += shift;
      const scores = loadPotential(tensors).score(example.features);
      data[at] = weight;
      return lossAndGradient(NORMALISERS[objective], example, scores).loss;
    };
    const moved = [...gradient.keys()].filter((at) => gradient[at] !== 0);
    const sample = random.shuffle(moved).slice(0, 20);
    expect(sample).toHaveLength(20);
    // The next place is another role's weight, or one that the step should have left alone.
    for (const at of sample.flatMap((place) => [place, place + 1])) {
      const numeric = (lossWith(weights, at, 0.01) - lossWith(weights, at, -0.01)) / 0.02;
      expect(gradient[at]).toBeCloseTo(numeric, 2);
    }
  });
});
