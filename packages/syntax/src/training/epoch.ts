import { SemroleError, type Random } from '@semrole/core';
import { runsOf } from '../network/batch.js';
import type { Example } from './examples.js';

const BATCH_TOKENS = 1000;
/** A small treebank has smaller batches, so that an epoch still takes about this many steps. */
const FEWEST_STEPS = 8;
/** The shares of sentences that are shown in capitals and in lower case. */
const UPPER_CASE_SHARE = 0.015;
const LOWER_CASE_SHARE = 0.025;
const WARM_UP_SHARE = 0.015;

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
export function rateShare(progress: number): number {
  return Math.min(progress / WARM_UP_SHARE, (1 - progress) / (1 - WARM_UP_SHARE));
}

export function diverged(epoch: number): SemroleError {
  return new SemroleError(
    'DIVERGED',
    `the parser's loss stopped being a finite number in epoch ${epoch}`,
    'lower the learning rate, and check that the word vectors are finite',
  );
}
