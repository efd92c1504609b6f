import { LIMITS } from '@semrole/core';
import { Automaton, rememberedRoles } from './automaton.js';
import type { Graph } from './graph.js';
import { PathRules } from './path-rules.js';
import { infeasible, type ScoreTable } from './problem.js';
import type { RuleBook } from './rule-book.js';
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
  { rules, free }: RuleBook,
  count: number,
): Label[][] {
  if (graph.length === 0) return [[]];
  let viterbi = new Viterbi(graph, scores, free);
  if (count === 1) {
    const path = viterbi.bestPath();
    if (brokenRules(rules, path).length === 0) return [path];
  }
  const pathRules = new PathRules();
  let needed: Rule[] = [];
  let tracked: Rule[] = [];
  for (;;) {
    const paths =
      count === 1 && pathRules.isEmpty
        ? [viterbi.bestPath()]
        : new PathSearch(viterbi, pathRules, count).run();
    if (paths.length === 0) throw infeasible();
    const broken = new Set(paths.flatMap((labels) => brokenRules(rules, labels)));
    if (broken.size === 0) return paths;

    needed = rules.filter((rule) => broken.has(rule) || needed.includes(rule));
    const fitting = rulesThatFit(needed);
    if (fitting.some((rule) => !tracked.includes(rule))) {
      tracked = fitting;
      viterbi = new Viterbi(graph, scores, new Automaton(tracked, scores.roleCount));
    }
    pathRules.replace(needed.filter((rule) => !tracked.includes(rule)));
  }
}
