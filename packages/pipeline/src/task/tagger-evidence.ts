import {
  isNumberedRole,
  spansOverlap,
  type Candidate,
  type DependencyTree,
  type Predicate,
  type Span,
} from '@semrole/core';
import type { Guide } from '@semrole/nn-potentials';
import { OTHER_ROLE, type RoleTags } from '@semrole/syntax';

/** A span that the tagger gives this probability becomes a candidate, whatever the tree says. */
const PROPOSAL_THRESHOLD = 0.02;
const MOST_PROPOSALS = 12;
/** Added to the tagger's probabilities, so that its veto never outweighs every expert. */
const FLOORS = { argument: 0.001, noArgument: 0.01, role: 0.01 };
/** The tagger does not know the frame, so each numbered role gets this much of the others' shares. */
const NUMBER_DOUBT = 0.3;
/** It is better at finding spans than at naming them. */
const ROLE_WEIGHT = 0.8;

/** The candidates, and after them the spans that only the role tagger finds likely. */
export function withTaggerSpans(
  candidates: readonly Candidate[],
  tags: RoleTags,
  tree: DependencyTree,
  predicate: Predicate,
): Candidate[] {
  const all = [...candidates];
  for (const { span } of tags.likelySpans(PROPOSAL_THRESHOLD)) {
    if (all.length >= candidates.length + MOST_PROPOSALS) break;
    if (predicate.spans.some((piece) => spansOverlap(piece, span))) continue;
    if (all.some((other) => other.span[0] === span[0] && other.span[1] === span[1])) continue;
    all.push({ span, head: tree.spanHead(span), rule: 'tagger' });
  }
  return all;
}

export function taggerGuides(candidates: readonly Candidate[], tags: RoleTags): Guide[] {
  return candidates.map(({ span }) => {
    const scores = tags.spanScores(span);
    const role = tags.roles[scores.indexOf(Math.max(...scores))];
    return { role, probability: tags.spanProbability(span) };
  });
}

/** How the tagger would share a span among its roles, by the mean evidence of the span's words. */
function roleShares(tags: RoleTags, span: Span): Float32Array {
  const shares = tags.spanScores(span);
  let [best, total] = [-Infinity, 0];
  for (const evidence of shares) best = Math.max(best, evidence);
  for (let tag = 0; tag < shares.length; tag++) {
    total += shares[tag] = Math.exp((shares[tag] - best) / (span[1] - span[0]));
  }
  for (let tag = 0; tag < shares.length; tag++) shares[tag] /= total;
  return shares;
}

/** The tagger as an expert: for each pair, the log-odds of the span and the log share of the role. */
export function taggerScores(
  candidates: readonly Candidate[],
  tags: RoleTags,
  roles: readonly string[],
): Float32Array {
  const other = tags.roles.indexOf(OTHER_ROLE);
  const tagOf = roles.map((role) => tags.roles.indexOf(role)).map((tag) => (tag < 0 ? other : tag));
  const isNumbered = tags.roles.map(isNumberedRole);
  const scores = new Float32Array(candidates.length * roles.length);
  candidates.forEach(({ span }, index) => {
    const probability = tags.spanProbability(span);
    const odds = Math.log((probability + FLOORS.argument) / (1 - probability + FLOORS.noArgument));
    const shares = roleShares(tags, span);
    const numbered = shares.reduce((sum, share, tag) => (isNumbered[tag] ? sum + share : sum), 0);
    for (let role = 1; role < roles.length; role++) {
      const own = shares[tagOf[role]];
      const share = isNumbered[tagOf[role]] ? own + NUMBER_DOUBT * (numbered - own) : own;
      scores[index * roles.length + role] = odds + ROLE_WEIGHT * Math.log(share + FLOORS.role);
    }
  });
  return scores;
}
