import { canonicalRole } from '@semrole/core';
import { isVerbal } from '@semrole/frame-id';
import { groupBy } from '../collections.js';
import type { Parsed } from './choose-predicates.js';
import type { MarkedSentence, PlacedMark } from './place.js';

const PREDICATE_LABEL = /^(predicate|pred|trigger|verb)$/i;
/** As in "take care of". */
const LONGEST_PREDICATE = 3;
const LEAST_SHARE_OF_VERBS = 0.75;

export type ParsedMarks = MarkedSentence & Parsed;

/** How a project used its tool's labels, which no export says. */
export interface Convention {
  /** The labels that mark predicates, not roles. */
  predicateLabels: string[];
  /** The role of a span, given the type of its relation to a predicate. */
  roleOf(mark: PlacedMark, type?: string): string;
}

/** A label marks predicates if its name says so, or if it has relations and nearly always marks just a verb. */
function predicateLabelsOf(all: readonly ParsedMarks[], known: readonly string[]): string[] {
  const sightings = all.flatMap(({ marks, links, tokens, tree }) =>
    marks
      .filter(({ predicateOf, label }) => !predicateOf && !known.includes(label))
      .map((mark) => ({
        label: mark.label,
        isLinked: links.some(({ ends }) => ends.includes(mark) && !ends[0].predicateOf),
        isVerb:
          mark.span[1] - mark.span[0] <= LONGEST_PREDICATE &&
          isVerbal(tokens[tree.spanHead(mark.span)]),
      })),
  );
  const groups = [...groupBy(sightings, ({ label }) => label)];
  const named = groups.filter(([label]) => PREDICATE_LABEL.test(label));
  const evident = groups.filter(
    ([, own]) =>
      own.some(({ isLinked }) => isLinked) &&
      own.filter(({ isVerb }) => isVerb).length > LEAST_SHARE_OF_VERBS * own.length,
  );
  return (named.length > 0 ? named : evident).map(([label]) => label);
}

/** `known` are the roles of the model that is evaluated or trained further. */
export function conventionOf(all: readonly ParsedMarks[], known: readonly string[]): Convention {
  const types = [...new Set(all.flatMap(({ links }) => links.flatMap(({ label }) => label ?? [])))];
  const roleOf = ({ label }: PlacedMark, type?: string): string => {
    const [own, linked] = [label, type ?? label].map(canonicalRole);
    if (known.includes(own) !== known.includes(linked)) return known.includes(own) ? own : linked;
    // doccano wants a type for every relation, so one type for all, or has_party for Party, names no role.
    const echoes = types.filter((each) => each.toLowerCase().includes(label.toLowerCase()));
    return types.length === 1 || (echoes.length === 1 && echoes[0] === type) ? own : linked;
  };
  return { predicateLabels: predicateLabelsOf(all, known), roleOf };
}
