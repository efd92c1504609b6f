import { baseRole, type Argument } from '@semrole/core';
import type { ProposedProblem, TaskModel } from '@semrole/pipeline';
import { productOf } from '@semrole/pipeline/internal';
import { problemsWithGold, type AnalysedSentence } from './sentences.js';

/** One annotated argument, and what the start makes of it. */
export interface Sighting {
  frame: string;
  /** Without `C-` or `R-`. */
  role: string;
  /** The probability of each known role, given that the span is an argument. */
  known: Map<string, number>;
}

/** Roles that are less likely than this are noise. */
const NEGLIGIBLE = 0.01;

function rolesAt(
  { spans, roles }: ProposedProblem,
  logOdds: Float64Array,
  { role, span }: Argument,
): Map<string, number> {
  const odds = new Map<string, number>();
  spans.forEach(([start, end], at) => {
    if (start !== span[0] || end !== span[1]) return;
    for (let column = 1; column < roles.length; column++) {
      // A role that has no prefix itself may stand for one that has, such as `R-ARG0`.
      const name = role === baseRole(role) ? roles[column] : baseRole(roles[column]);
      const pair = Math.exp(logOdds[at * roles.length + column] - logOdds[at * roles.length]);
      odds.set(name, (odds.get(name) ?? 0) + pair);
    }
  });
  const total = [...odds.values()].reduce((sum, each) => sum + each, 0);
  const shares = [...odds].map(([name, each]): [string, number] => [name, each / total]);
  return new Map(shares.filter(([, share]) => share > NEGLIGIBLE));
}

/** Asks the start which roles it would give to the annotated spans. `sources` stand in for frames that it lacks. */
export function sightRoles(
  sentences: readonly AnalysedSentence[],
  start: TaskModel,
  sources: ReadonlyMap<string, string>,
): Sighting[] {
  const product = productOf(start.potentials);
  return sentences.flatMap((sentence) => {
    const propositions = sentence.propositions.map((each) => ({
      ...each,
      frame: sources.get(each.frame) ?? each.frame,
    }));
    return problemsWithGold({ ...sentence, propositions }, start).flatMap((problem, at) => {
      const logOdds = product(problem).map((score) => score / start.decoding.temperature);
      return sentence.gold[at].map((argument) => ({
        frame: sentence.propositions[at].frame,
        role: baseRole(argument.role),
        known: rolesAt(problem, logOdds, argument),
      }));
    });
  });
}

/** How much of `known` the start saw in the sightings. */
export function massOf(sightings: readonly Sighting[], known: string): number {
  return sightings.reduce((sum, each) => sum + (each.known.get(known) ?? 0), 0);
}
