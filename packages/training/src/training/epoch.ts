import { SemroleError } from '@semrole/core';
import type { Learner } from '@semrole/nn-potentials';
import { lossAndGradient, normaliserFor, type Example } from './objectives.js';
import type { ExpertOptions } from './options.js';

/** No sound run comes near this: it is a probability of e to the minus ten thousand. */
const DIVERGED_SCORE = 1e4;
const STEPS_BETWEEN_REPORTS = 250;

export function checkScores(scores: Float32Array, rate: number): void {
  for (let pair = 0; pair < scores.length; pair++) {
    if (Math.abs(scores[pair]) < DIVERGED_SCORE) continue;
    throw new SemroleError(
      'DIVERGED',
      `the loss diverged at a learning rate of ${rate}`,
      `train again with a lower \`rate\`, such as ${Math.min(rate / 5, 0.05)}`,
    );
  }
}

/** One step for each example, in order. Returns the mean loss. */
export function runEpoch(
  learner: Learner,
  examples: readonly Example[],
  options: ExpertOptions,
  onProgress: (share: number) => void,
): number {
  const normalise = normaliserFor(options);
  let total = 0;
  examples.forEach((example, step) => {
    learner.learn(example.features, (scores) => {
      checkScores(scores, options.rate);
      const { loss, dScores } = lossAndGradient(normalise, example, scores);
      total += loss;
      return dScores;
    });
    if (step % STEPS_BETWEEN_REPORTS === 0) onProgress(step / examples.length);
  });
  return total / examples.length;
}
