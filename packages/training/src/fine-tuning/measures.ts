import { findPredicates, propose, type TaskModel } from '@semrole/pipeline';
import { Decoder, productOf } from '@semrole/pipeline/internal';
import type { Scorer } from '@semrole/scoring';
import { measureDev } from '../training/dev-set.js';
import { goldPropositions, type AnalysedSentence } from './sentences.js';

/** F1 of the roles, with predicates and frames given. */
export function roleF1(dev: readonly AnalysedSentence[], task: TaskModel, scorer: Scorer): number {
  const product = productOf(task.potentials);
  const proposed = propose(dev, task).map(({ sentence, propositions, problems }, index) => ({
    gold: { ...sentence, propositions: goldPropositions(dev[index]) },
    propositions,
    problems,
  }));
  return measureDev(proposed, scorer, (problem) =>
    new Decoder(problem, product(problem), task.decoding).bareBest(),
  ).result().f1;
}

/** The percentage of given predicates whose frame is right; 0 if none names a frame. */
export function frameAccuracy(dev: readonly AnalysedSentence[], { identifier }: TaskModel): number {
  const answers = dev.flatMap(({ sentence, analysis }) =>
    (sentence.propositions ?? []).flatMap(({ frame, predicate }) =>
      frame === undefined
        ? []
        : [identifier.identify(sentence, predicate, analysis?.states).frame === frame],
    ),
  );
  return (100 * answers.filter(Boolean).length) / Math.max(answers.length, 1);
}

function foundIn({ sentence, analysis }: AnalysedSentence, task: TaskModel): number[] {
  const bare = { sentence: { ...sentence, propositions: undefined }, analysis };
  return findPredicates([bare], task)[0].propositions.map(({ predicate }) => predicate.token);
}

/**
 * F1 of predicate detection, by main word. In a sentence that may be only partly annotated, an unmarked
 * word that the start takes for a predicate counts neither way.
 */
export function predicateF1(
  dev: readonly AnalysedSentence[],
  task: TaskModel,
  start: TaskModel,
): number {
  let [correct, all] = [0, 0];
  for (const each of dev) {
    const gold = (each.sentence.propositions ?? []).map(({ predicate }) => predicate.token);
    const open = !each.isComplete
      ? foundIn(each, start).filter((token) => !gold.includes(token))
      : [];
    const found = foundIn(each, task).filter((token) => !open.includes(token));
    correct += found.filter((token) => gold.includes(token)).length;
    all += found.length + gold.length;
  }
  return all === 0 ? 100 : (200 * correct) / all;
}
