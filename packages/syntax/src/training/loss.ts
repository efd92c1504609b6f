import { softmax } from '@semrole/kernels';
import { Batch, type Tape, type Variable } from '@semrole/kernels/layers';
import type { Network } from '../network/network.js';
import type { RoleTagger } from '../network/role-tagger.js';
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
  tape: Tape,
  { encoder, heads, roles }: Network,
  examples: readonly Example[],
  seeds: readonly number[],
): number {
  const all = <Key extends keyof Example>(key: Key): Example[Key] =>
    examples.flatMap((example): unknown[] => example[key]) as Example[Key];
  const lengths = examples.map(({ words }) => words.length);
  const batch = new Batch(lengths, seeds);
  const states = encoder.encode(tape, batch, all('words'));

  let loss = crossEntropy(tape.dense(heads.tags, states), all('tags'));
  heads.arcs.score(tape, batch, states).forEach((scores, sentence) => {
    loss += crossEntropy(scores, examples[sentence].heads);
  });
  const goldArcs = {
    dependents: batch.mapTokens((sentence, token) => batch.starts[sentence] + token),
    heads: batch.mapTokens(
      (sentence, token) => batch.starts[sentence] + examples[sentence].heads[token],
    ),
  };
  loss += crossEntropy(heads.relations.score(tape, batch, states, goldArcs), all('relations'));
  if (heads.predicates) {
    loss += crossEntropy(tape.dense(heads.predicates, states), all('isPredicate'));
  }
  return roles ? loss + roleLoss(tape, roles, { batch, states }, examples) : loss;
}

export function roleLoss(
  tape: Tape,
  tagger: RoleTagger,
  { batch, states }: { batch: Batch; states: Variable },
  examples: readonly Example[],
): number {
  const predicates = examples.flatMap(({ propositions }, sentence) =>
    propositions.map(({ token }) => ({ sentence, token })),
  );
  if (predicates.length === 0) return 0;
  const targets = examples.flatMap(({ propositions }) => propositions.flatMap(({ tags }) => tags));
  return crossEntropy(tagger.score(tape, batch, states, predicates), targets, ROLE_WEIGHT);
}
