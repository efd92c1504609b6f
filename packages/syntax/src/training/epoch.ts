import { SemroleError, type Random } from '@semrole/core';
import { AdamW, Workspace } from '@semrole/kernels';
import { integerArithmetic, runsOf, Tape, TrainableWeights } from '@semrole/kernels/layers';
import type { Example } from './examples.js';

const BATCH_TOKENS = 1000;
/** A small treebank has smaller batches, so that an epoch still takes about this many steps. */
const FEWEST_STEPS = 8;
/** The shares of sentences that are shown in capitals and in lower case. */
const UPPER_CASE_SHARE = 0.015;
const LOWER_CASE_SHARE = 0.025;
const WARM_UP_SHARE = 0.015;
const WEIGHT_DECAY = 0.05;
const LARGEST_GRADIENT_NORM = 5;

export function tokenCount(examples: readonly Example[]): number {
  return examples.reduce((sum, { words }) => sum + words.length, 0);
}

export function batchTokens(examples: readonly Example[]): number {
  return Math.min(BATCH_TOKENS, Math.ceil(tokenCount(examples) / FEWEST_STEPS));
}

function withRandomCase(example: Example, random: Random): Example {
  const draw = random.next();
  if (draw >= UPPER_CASE_SHARE + LOWER_CASE_SHARE) return example;
  const words = example.words.map((word) =>
    draw < UPPER_CASE_SHARE ? word.toUpperCase() : word.toLowerCase(),
  );
  return { ...example, words };
}

/** The examples in a new order, a few of them in another case, cut into batches. */
export function epochBatches(examples: readonly Example[], random: Random): Example[][] {
  const shuffled = random.shuffle(examples.map((example) => withRandomCase(example, random)));
  return runsOf(shuffled, ({ words }) => words.length, batchTokens(examples));
}

/** The share of the full learning rate, for `progress` from 0 to 1: quickly up, then slowly down. */
function rateShare(progress: number): number {
  return Math.min(progress / WARM_UP_SHARE, (1 - progress) / (1 - WARM_UP_SHARE));
}

function diverged(epoch: number): SemroleError {
  return new SemroleError(
    'DIVERGED',
    `the parser's loss stopped being a finite number in epoch ${epoch}`,
    'lower the learning rate, and check that the word vectors are finite',
  );
}

export function randomWeights(
  random: Random,
  arithmetic = integerArithmetic,
): TrainableWeights<AdamW> {
  return new TrainableWeights(new Workspace(), random, (matrix) => new AdamW(matrix), arithmetic);
}

export interface StepPlan<Item> {
  epoch: number;
  epochs: number;
  rate: number;
  tokensAStep: number;
  lossOf(tape: Tape, batch: readonly Item[]): number;
  /** Told how many sentences are done. */
  onProgress?(done: number): void;
}

/** One step of AdamW for each batch. Counts them in `progress`, and returns the summed loss. */
export function trainOnBatches<Item>(
  weights: TrainableWeights<AdamW>,
  batches: readonly Item[][],
  progress: { steps: number },
  { epoch, epochs, rate, tokensAStep, lossOf, onProgress }: StepPlan<Item>,
): number {
  const parameters = [...weights.parameters.values()];
  let [loss, done] = [0, 0];
  for (const [index, batch] of batches.entries()) {
    weights.scoped(() => {
      const tape = new Tape(weights.workspace, true);
      loss += lossOf(tape, batch);
      tape.backward();
    });
    const norm = Math.sqrt(parameters.reduce((sum, each) => sum + each.squaredGradientNorm(), 0));
    if (!Number.isFinite(loss + norm)) throw diverged(epoch);
    const step = {
      count: ++progress.steps,
      rate: rate * rateShare((epoch - 1 + (index + 0.5) / batches.length) / epochs),
      weightDecay: WEIGHT_DECAY,
      gradientScale: Math.min(1 / tokensAStep, LARGEST_GRADIENT_NORM / norm),
    };
    for (const parameter of parameters) parameter.step(step);
    onProgress?.((done += batch.length));
  }
  return loss;
}
