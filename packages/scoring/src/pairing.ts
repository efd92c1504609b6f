import type { Proposition, Sentence, SentenceRecord } from '@semrole/core';
import { align, type Alignment } from './alignment.js';
import { matchByKey, type Matching, type Side } from './matching.js';
import type { MetricRules } from './metrics.js';

export interface Pairing extends Matching<Proposition> {
  alignment: Alignment;
}

/**
 * Pairs the propositions of the rules' scheme, or of no stated scheme, by their predicates' place.
 * A sentence that gold does not annotate has none to pair; in FrameNet that is one with no frame.
 */
export function pairPropositions(
  gold: Sentence,
  system: SentenceRecord,
  rules: MetricRules,
): Pairing {
  const alignment = align(gold, system, rules.mayRetokenise);
  const placeOf = ({ predicate }: Proposition, side: Side): string =>
    alignment(rules.target(predicate), side);
  const propositionsOf = ({ propositions = [] }: SentenceRecord, side: Side): Proposition[] => {
    const own = propositions.filter(({ scheme = rules.scheme }) => scheme === rules.scheme);
    if (rules.scheme === 'propbank') return own;
    // Of two frames on one target, FrameNet's scorer keeps the last.
    const places = own.map((proposition) => placeOf(proposition, side));
    return own.filter((_, index) => places.lastIndexOf(places[index]) === index);
  };
  const expected = propositionsOf(gold, 'gold');
  const isAnnotated = rules.scheme === 'framenet' ? expected.length > 0 : gold.propositions;
  const found = isAnnotated ? propositionsOf(system, 'system') : [];
  return { alignment, ...matchByKey(expected, found, placeOf) };
}

/** CoNLL-2009 compares what follows the dot, and as a number where it is one: `01` is `1`. */
export function isSameSense(gold: Proposition, system: Proposition): boolean {
  const senseOf = ({ frame = '' }: Proposition): string =>
    frame.slice(frame.lastIndexOf('.') + 1).replace(/^0+(?=\d+$)/, '');
  return senseOf(gold) === senseOf(system);
}
