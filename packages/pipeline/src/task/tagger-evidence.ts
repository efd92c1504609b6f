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
function roleShares(tags: RoleTags, span: Span): number[] {
  const shares = tags.spanScores(span);
  const best = Math.max(...shares);
  let total = 0;
  for (let tag = 0; tag < shares.length; tag++) {
    total += shares[tag] = Math.exp((shares[tag] - best) / (span[1] - span[0]));
  }
  for (let tag = 0; tag < shares.length; tag++) shares[tag] /= total;
  return shares;
}

/** The tagger as an expert on a task's roles, of which it may know only some. */
export class TaggerExpert {
  private readonly tagOf: ReadonlyMap<string, number>;
  private readonly isNumbered: readonly boolean[];
  private readonly otherTag: number;

  constructor(taggerRoles: readonly string[]) {
    this.tagOf = new Map(taggerRoles.map((role, tag) => [role, tag]));
    this.isNumbered = taggerRoles.map(isNumberedRole);
    this.otherTag = taggerRoles.indexOf(OTHER_ROLE);
  }

  /** For each pair, the log-odds of the span and the log share of the role. */
  score(candidates: readonly Candidate[], tags: RoleTags, roles: readonly string[]): Float32Array {
    const columns = roles.map((role) => this.tagOf.get(role) ?? this.otherTag);
    const scores = new Float32Array(candidates.length * roles.length);
    candidates.forEach(({ span }, index) => {
      const chance = tags.spanProbability(span);
      const odds = Math.log((chance + FLOORS.argument) / (1 - chance + FLOORS.noArgument));
      const logShares = this.logShares(roleShares(tags, span));
      for (let role = 1; role < roles.length; role++) {
        scores[index * roles.length + role] = odds + ROLE_WEIGHT * logShares[columns[role]];
      }
    });
    return scores;
  }

  /** Overwrites the shares. */
  private logShares(shares: number[]): number[] {
    const { isNumbered } = this;
    let numbered = 0;
    for (let tag = 0; tag < shares.length; tag++) if (isNumbered[tag]) numbered += shares[tag];
    for (let tag = 0; tag < shares.length; tag++) {
      const lent = isNumbered[tag] ? NUMBER_DOUBT * (numbered - shares[tag]) : 0;
      shares[tag] = Math.log(shares[tag] + lent + FLOORS.role);
    }
    return shares;
  }
}
