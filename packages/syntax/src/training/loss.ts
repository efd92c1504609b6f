import { softmax } from '@semrole/kernels';
import { Batch } from '../network/batch.js';
import type { Network } from '../network/network.js';
import type { Pass } from '../network/pass.js';
import type { Variable } from '../network/variable.js';
import { NO_TARGET, type Example } from './examples.js';

/** A token has a role tag for each of its sentence's predicates, so each tag counts for less. */
const ROLE_WEIGHT = 0.4;

/** The weighted sum of the rows' cross-entropies. Sets the scores' gradient. */
function crossEntropy(scores: Variable, targets: readonly number[], weight: number = 1): number {
  softmax(scores.gradient, scores.value);
  const { data, columns } = scores.gradient;
  let loss = 0;
  targets.forEach((target, row) => {
    const [start, end] = [row * columns, (row + 1) * columns];
    if (target === NO_TARGET) {
      data.fill(0, start, end);
      return;
    }
    loss -= Math.log(data[start + target]);
    data[start + target] -= 1;
    for (let at = start; at < end; at++) data[at] *= weight;
  });
  return weight * loss;
}

/** The loss of every task, summed over tokens. `seeds` set each example's dropout. */
export function batchLoss(
  pass: Pass,
  network: Network,
  examples: readonly Example[],
  seeds: readonly number[],
): number {
  const all = <Key extends keyof Example>(key: Key): Example[Key] =>
    examples.flatMap((example): unknown[] => example[key]) as Example[Key];
  const lengths = examples.map(({ words }) => words.length);
  const batch = new Batch(lengths, seeds);
  const states = network.encoder.encode(pass, batch, all('words'));

  let loss = crossEntropy(pass.dense(network.tags, states), all('tags'));
  network.arcs.score(pass, batch, states).forEach((scores, sentence) => {
    loss += crossEntropy(scores, examples[sentence].heads);
  });
  const goldArcs = {
    dependents: batch.mapTokens((sentence, token) => batch.starts[sentence] + token),
    heads: batch.mapTokens(
      (sentence, token) => batch.starts[sentence] + examples[sentence].heads[token],
    ),
  };
  loss += crossEntropy(network.relations.score(pass, batch, states, goldArcs), all('relations'));
  if (network.predicates) {
    loss += crossEntropy(pass.dense(network.predicates, states), all('isPredicate'));
  }
  const predicates = examples.flatMap(({ propositions }, sentence) =>
    propositions.map(({ token }) => ({ sentence, token })),
  );
  if (network.roles && predicates.length > 0) {
    const targets = all('propositions').flatMap(({ tags }) => tags);
    const scores = network.roles.score(pass, batch, states, predicates);
    loss += crossEntropy(scores, targets, ROLE_WEIGHT);
  }
  return loss;
}
