import { spansOverlap, type Candidate, type DependencyTree, type Predicate } from '@semrole/core';
import type { Guide } from '@semrole/nn-potentials';
import { OTHER_ROLE, type RoleTags } from '@semrole/syntax';

/** A span that the tagger gives this probability becomes a candidate, whatever the tree says. */
const PROPOSAL_THRESHOLD = 0.02;
const MOST_PROPOSALS = 12;
/** The tagger's veto is capped, so that it never outweighs every expert. */
const LEAST_PROBABILITY = 1e-4;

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

/**
 * The tagger as an expert: spans × roles log-probabilities. A span is an argument as often as the
 * tagger says, and its roles share that by the mean evidence of its words.
 */
export function taggerScores(
  candidates: readonly Candidate[],
  tags: RoleTags,
  roles: readonly string[],
): Float32Array {
  const tagOf = roles.map((role) =>
    tags.roles.indexOf(tags.roles.includes(role) ? role : OTHER_ROLE),
  );
  const scores = new Float32Array(candidates.length * roles.length);
  scores.fill(Math.log(LEAST_PROBABILITY));
  candidates.forEach(({ span }, index) => {
    const row = index * roles.length;
    const probability = tags.spanProbability(span);
    scores[row] = Math.log(1 - probability + LEAST_PROBABILITY);
    if (probability < LEAST_PROBABILITY / 10) return;
    const evidence = tags.spanScores(span);
    const best = Math.max(...evidence);
    const shares = evidence.map((score) => Math.exp((score - best) / (span[1] - span[0])));
    const scale = probability / shares.reduce((sum, share) => sum + share);
    for (let role = 1; role < roles.length; role++) {
      scores[row + role] = Math.log(scale * shares[tagOf[role]] + LEAST_PROBABILITY);
    }
  });
  return scores;
}
