import { Random, runEpochs } from '@semrole/core';
import { logistic } from './probability.js';
import type { DetectionExample, DetectionHead } from './tuned-detection.js';
import { dot } from './word-space.js';

/** With fewer unwanted predicates than this for each wanted one, the data is of all predicates. */
const LEAST_UNWANTED = 0.1;
const STEPS = 20_000;
const RATE = 0.5;
/** The weight of the L2 penalty, against the loss of all the examples. */
const PENALTY = 0.1;
/** How far apart two lemmas are, where two states are about 1. */
const LEMMA_SCALE = 0.7;
/** Log-odds. Unwanted predicates are far commoner and more varied in use than in a few examples. */
const MARGIN = 1;

/** The gate, with odds raised for the lemmas of the wanted predicates that it would stop. */
function opened(gate: DetectionHead, examples: readonly DetectionExample[]): DetectionHead {
  const wordOdds = new Map(gate.wordOdds);
  for (const { state, lemma } of examples.filter(({ target }) => target === 1))
    wordOdds.set(
      lemma,
      Math.max(wordOdds.get(lemma) ?? 0, MARGIN - gate.bias - dot(gate.weights, state)),
    );
  return { ...gate, wordOdds };
}

/**
 * Learns which predicates a task wants, such as those of duties, by logistic regression on their
 * states and lemmas. If the examples show nearly no others, there is no gate but the `earlier` one.
 */
export function fitGate(
  examples: readonly DetectionExample[],
  seed: number,
  earlier?: DetectionHead,
): DetectionHead | undefined {
  const wanted = examples.filter(({ target }) => target === 1).length;
  if (wanted === 0 || examples.length - wanted < LEAST_UNWANTED * wanted)
    return earlier && opened(earlier, examples);
  const mean = examples[0].state.map(
    (_, at) => examples.reduce((sum, { state }) => sum + state[at], 0) / examples.length,
  );
  const centred = examples.map((each) => ({
    ...each,
    state: each.state.map((value, at) => value - mean[at]),
  }));
  const variance =
    centred.reduce((sum, { state }) => sum + dot(state, state), 0) / examples.length || 1;
  const [weights, wordOdds, random] = [
    mean.map(() => 0),
    new Map<string, number>(),
    new Random(seed),
  ];
  const epochs = Math.ceil(STEPS / examples.length);
  let bias = 0;
  const trainEpoch = (epoch: number): undefined => {
    const rate = RATE * (1 - (epoch - 1) / epochs);
    for (const { state, lemma, target } of random.shuffle(centred)) {
      const own = wordOdds.get(lemma) ?? 0;
      const step = rate * (logistic(dot(weights, state) + bias + own) - target);
      for (let at = 0; at < weights.length; at++) weights[at] -= (step * state[at]) / variance;
      wordOdds.set(lemma, own - step * LEMMA_SCALE ** 2);
      bias -= step;
    }
    const kept = 1 - rate * PENALTY;
    weights.forEach((weight, at) => (weights[at] = kept * weight));
    for (const [lemma, odds] of wordOdds) wordOdds.set(lemma, kept * odds);
  };
  runEpochs({ epochs, trainEpoch });
  return { weights, wordOdds, bias: bias - dot(weights, mean) - MARGIN };
}
