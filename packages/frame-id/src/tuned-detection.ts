import { Random, runEpochs } from '@semrole/core';
import type { FineTuning, Lesson } from './identifier.js';
import { logistic } from './probability.js';
import { dot } from './word-space.js';

/** A word's own odds move fast, and the head that all words share slowly. */
const WORD_RATE = 1;
const HEAD_RATE = 0.03;

/** Log-odds that a word is a predicate: w · h + b, plus its lemma's own. */
export interface DetectionHead {
  weights: Float32Array;
  bias: number;
  wordOdds: ReadonlyMap<string, number>;
}

export interface DetectionExample {
  state: Float32Array;
  lemma: string;
  /** The probability to learn. */
  target: number;
}

/** Whether a word is a predicate: undefined if the lesson does not mark it, and may be partly annotated. */
export function markOf({ sentence, isComplete }: Lesson, token: number): boolean | undefined {
  if (sentence.propositions?.some(({ predicate }) => predicate.token === token)) return true;
  return isComplete ? false : undefined;
}

/** Logistic regression from where `start` stands. Only the lemmas that it lists get odds of their own. */
export function tuneDetection(
  start: DetectionHead,
  examples: DetectionExample[],
  { epochs, seed }: FineTuning,
): DetectionHead {
  const [weights, wordOdds] = [start.weights.slice(), new Map(start.wordOdds)];
  const random = new Random(seed);
  const trainEpoch = (): undefined => {
    for (const { state, lemma, target } of random.shuffle(examples)) {
      const own = wordOdds.get(lemma);
      const error = logistic(dot(weights, state) + start.bias + (own ?? 0)) - target;
      if (own !== undefined) wordOdds.set(lemma, own - WORD_RATE * error);
      const step = (HEAD_RATE * error) / (1 + dot(state, state));
      for (let at = 0; at < weights.length; at++) weights[at] -= step * state[at];
    }
  };
  runEpochs({ epochs, trainEpoch });
  return { weights, bias: start.bias, wordOdds };
}
