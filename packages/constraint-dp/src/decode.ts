import { LIMITS } from '@semrole/core';
import { Automaton, rememberedRoles } from './automaton.js';
import type { Graph } from './graph.js';
import { infeasible, type ScoreTable } from './problem.js';
import { brokenRules, type Label, type Rule } from './rules.js';
import { PathSearch } from './search.js';
import { Viterbi } from './viterbi.js';

/** Enough for every unique role. Rules that would need more bits are left to the search. */
const MAX_BITS = LIMITS.uniqueRoles;

function rulesThatFit(rules: readonly Rule[]): Rule[] {
  let remembered = new Set<number>();
  return rules.filter((rule) => {
    const grown = new Set([...remembered, ...rememberedRoles(rule)]);
    if (grown.size > MAX_BITS) return false;
    remembered = grown;
    return true;
  });
}

/**
 * The best `count` paths that obey all the rules. Decoding starts with none, and adds those that
 * its paths break until they break none. That is exact, since paths that are best under some of
 * the rules and obey the rest are best under all. Most problems end in the first round.
 */
export function decode(
  graph: Graph,
  scores: ScoreTable,
  rules: readonly Rule[],
  count: number,
): Label[][] {
  if (graph.length === 0) return [[]];
  const needed = new Set<Rule>();
  let tracked: Rule[] = [];
  for (;;) {
    const viterbi = new Viterbi(graph, scores, new Automaton(tracked, scores.roleCount));
    const paths = count === 1 ? [viterbi.bestPath()] : new PathSearch(viterbi).take(count);
    const broken = paths.flatMap((labels) => brokenRules(rules, labels));
    if (broken.length === 0) return paths;

    for (const rule of broken) needed.add(rule);
    const fitting = rulesThatFit(rules.filter((rule) => needed.has(rule)));
    if (fitting.every((rule) => tracked.includes(rule))) {
      const legal = new PathSearch(viterbi, rules).take(count);
      if (legal.length === 0) throw infeasible();
      return legal;
    }
    tracked = fitting;
  }
}
