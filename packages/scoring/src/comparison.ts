import type { Proposition, Sentence, SentenceRecord } from '@semrole/core';
import type { Alignment } from './alignment.js';
import type { ScoredArgument } from './arguments.js';
import { matchByKey } from './matching.js';
import type { SentenceCounts } from './measure.js';
import { rulesOf, type Metric } from './metrics.js';
import { pairPropositions } from './pairing.js';

/** How the system did on one predicate. Each argument's spans count its own sentence's tokens. */
export interface PropositionComparison {
  /** Absent for a spurious predicate. */
  gold?: Proposition;
  /** Absent for a predicate that the system missed. */
  system?: Proposition;
  /** The system's arguments that are right. */
  correct: ScoredArgument[];
  excess: ScoredArgument[];
  missed: ScoredArgument[];
  /** Those of `missed` and `excess` that cover the same words. */
  confused: [gold: ScoredArgument, system: ScoredArgument][];
}

function compareArguments(
  gold: readonly ScoredArgument[],
  system: readonly ScoredArgument[],
  alignment: Alignment,
  mayMatch: boolean,
): PropositionComparison {
  const { pairs, missed, excess } = matchByKey(gold, system, ({ role, spans }, side) =>
    mayMatch ? `${alignment(spans, side)} ${role}` : side,
  );
  const confused = mayMatch
    ? matchByKey(missed, excess, ({ spans }, side) => alignment(spans, side)).pairs
    : [];
  return { correct: pairs.map(([, argument]) => argument), excess, missed, confused };
}

function haveOtherLemmas(gold: Proposition, system: Proposition): boolean {
  const [expected, found] = [gold.predicate.lemma, system.predicate.lemma];
  return expected !== undefined && found !== undefined && expected !== found;
}

/**
 * Pairs a sentence's gold and system propositions and compares their arguments, exactly as the
 * metric's scorer counts them. What the metric ignores is left out. Throws `MISALIGNED` if the two
 * are not the same sentence.
 */
export function compareSentence(
  gold: Sentence,
  system: SentenceRecord,
  metric: Metric,
): PropositionComparison[] {
  const rules = rulesOf(metric);
  const { alignment, pairs, missed, excess } = pairPropositions(gold, system, rules);
  const compare = (expected?: Proposition, found?: Proposition): PropositionComparison => ({
    gold: expected,
    system: found,
    ...compareArguments(
      rules.arguments(expected?.arguments ?? [], gold.tokens),
      rules.arguments(found?.arguments ?? [], system.tokens ?? []),
      alignment,
      metric !== 'framenet' || expected?.frame === found?.frame,
    ),
  });
  return [
    ...pairs.map(([expected, found]) =>
      metric === 'conll2005' && haveOtherLemmas(expected, found)
        ? compare(expected)
        : compare(expected, found),
    ),
    ...missed.map((expected) => compare(expected)),
    ...(rules.chargesSpurious ? excess.map((found) => compare(undefined, found)) : []),
  ]
    .filter((comparison) => !comparison.gold || rules.isAnnotated(comparison.gold))
    .sort((left, right) => position(left) - position(right));
}

function position({ gold, system }: PropositionComparison): number {
  return (gold ?? system)?.predicate.token ?? 0;
}

/** One count for each argument. The proposition is complete if it has no miss and no excess. */
export function countArguments(comparison: PropositionComparison): SentenceCounts {
  const { gold, correct, excess, missed } = comparison;
  return {
    correct: correct.length,
    excess: excess.length,
    missed: missed.length,
    structures: Number(gold !== undefined),
    completeStructures: Number(gold !== undefined && excess.length + missed.length === 0),
  };
}

/** Adds the sense or frame to a proposition's counts, as one more item. */
export function withFrame(
  counts: SentenceCounts,
  { gold, system }: PropositionComparison,
  isRight: boolean,
): SentenceCounts {
  if (isRight) return { ...counts, correct: counts.correct + 1 };
  return {
    ...counts,
    excess: counts.excess + Number(system !== undefined),
    missed: counts.missed + Number(gold !== undefined),
    completeStructures: 0,
  };
}
