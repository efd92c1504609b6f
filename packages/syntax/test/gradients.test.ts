import { describe, expect, it } from '@jest/globals';
import { Random } from '@semrole/core';
import { collectWordRows } from '@semrole/encoders';
import { wasmEngine } from '@semrole/kernels';
import { floatArithmetic, integerArithmetic, Tape, type Arithmetic } from '@semrole/kernels/layers';
import { Network } from '../src/network/network.js';
import { randomWeights } from '../src/training/epoch.js';
import { collectLabels, makeExamples } from '../src/training/examples.js';
import { batchLoss } from '../src/training/loss.js';
import { SMALL, TREEBANK, VECTORS } from './treebank.js';

const DROPOUT_SEEDS = [11_111, 2_222_222, 33_333_333, 444_444_444];

function afterBackwardPass(arithmetic: Arithmetic) {
  const labels = collectLabels(TREEBANK);
  const examples = makeExamples(TREEBANK, labels);
  const vocabulary = collectWordRows(TREEBANK, { vectors: VECTORS, vectorWords: 9 });
  const random = new Random(2);
  const weights = randomWeights(random, arithmetic);
  const { workspace } = weights;
  const network = new Network(workspace, weights, SMALL, labels, vocabulary);
  for (const parameter of weights.parameters.values()) random.fill(parameter.weights.data, 0.3);
  const loss = (isLearning = false) =>
    weights.scoped(() => {
      const tape = new Tape(workspace, isLearning);
      const value = batchLoss(tape, network, examples, DROPOUT_SEEDS);
      tape.backward();
      return value;
    });
  loss(true);
  return { parameters: weights.parameters, loss };
}

const exact = afterBackwardPass(floatArithmetic(wasmEngine));
const rounded = afterBackwardPass(integerArithmetic);

describe.each([...exact.parameters])('the gradient of %s', (name, { weights, gradient }) => {
  const slopes = [...gradient.data];
  const norm = Math.hypot(...slopes);

  it('predicts the change in the loss, along itself and in a random direction', () => {
    const start = weights.data.slice();
    const random = new Random(3);
    for (const direction of [slopes, slopes.map(() => random.next() - 0.5)]) {
      const length = Math.hypot(...direction);
      const lossAt = (distance: number) => {
        weights.data.set(start.map((value, at) => value + (distance * direction[at]) / length));
        return exact.loss();
      };
      const measured = (lossAt(0.002) - lossAt(-0.002)) / 0.004;
      weights.data.set(start);
      const predicted = slopes.reduce((sum, slope, at) => sum + slope * direction[at], 0) / length;
      expect(Math.abs(measured - predicted)).toBeLessThan(0.01 * norm);
    }
  });

  it('is nearly the same in integer arithmetic', () => {
    const others = rounded.parameters.get(name)?.gradient.data ?? [];
    const distance = Math.hypot(...slopes.map((slope, at) => slope - others[at]));
    expect(distance).toBeLessThan(0.01 * norm);
  });
});
