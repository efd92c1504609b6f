import {
  isNumberedRole,
  spansOverlap,
  type Candidate,
  type CandidateSource,
  type Potential,
  type PredicateSite,
  type Proposal,
  type Span,
  type SpanProblem,
} from '@semrole/core';
import type { Guide } from '@semrole/nn-potentials';
import { OTHER_ROLE, type Parser, type RoleTags } from '@semrole/syntax';

/** How a role tagger's probabilities become candidates and scores. Each model stores its own. */
export interface TaggerSettings {
  /** A span that the tagger gives this probability becomes a candidate, whatever the tree says. */
  proposalThreshold: number;
  mostProposals: number;
  /** Added to the tagger's probabilities, so that its veto never outweighs every expert. */
  floors: { argument: number; noArgument: number; role: number };
  /** The tagger does not know the frame, so each numbered role gets this much of the others' shares. */
  numberDoubt: number;
  /** It is better at finding spans than at naming them. */
  roleWeight: number;
}

/** For models that are trained now. */
export const TAGGER_SETTINGS: TaggerSettings = {
  proposalThreshold: 0.02,
  mostProposals: 12,
  floors: { argument: 0.001, noArgument: 0.01, role: 0.01 },
  numberDoubt: 0.3,
  roleWeight: 0.8,
};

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

/** A parser's role tagger as a source of spans, and as an expert on roles that it may not all know. */
export class TaggerEvidence implements CandidateSource, Potential<SpanProblem> {
  private readonly tags = new WeakMap<PredicateSite, RoleTags>();
  private readonly tagOf: ReadonlyMap<string, number>;
  private readonly isNumbered: readonly boolean[];

  constructor(
    private readonly parser: Parser,
    private readonly settings: TaggerSettings,
  ) {
    const { roles = [] } = parser;
    this.tagOf = new Map(roles.map((role, tag) => [role, tag]));
    this.isNumbered = roles.map(isNumberedRole);
  }

  /** A sentence that the parser has not seen gets no tags, and so no evidence. */
  prepare(sites: readonly PredicateSite[]): void {
    const requests = sites.flatMap((site) =>
      site.analysis ? [{ site, analysis: site.analysis, predicate: site.predicate.token }] : [],
    );
    this.parser.tagRoles(requests).forEach((tags, at) => this.tags.set(requests[at].site, tags));
  }

  propose(site: PredicateSite, found: readonly Candidate[]): Proposal[] {
    const { proposalThreshold, mostProposals } = this.settings;
    return (this.tags.get(site)?.likelySpans(proposalThreshold) ?? [])
      .filter(({ span }) => !site.predicate.spans.some((piece) => spansOverlap(piece, span)))
      .filter(
        ({ span }) => !found.some(({ span: [start, end] }) => start === span[0] && end === span[1]),
      )
      .slice(0, mostProposals)
      .map(({ span }) => ({ span, rule: 'tagger' }));
  }

  /** Its opinion of each candidate, for the paper's experts to take as features. */
  guides({ site, candidates }: SpanProblem): Guide[] | undefined {
    const tags = this.tags.get(site);
    if (!tags) return undefined;
    return candidates.map(({ span }) => {
      const scores = tags.spanScores(span);
      const role = tags.roles[scores.indexOf(Math.max(...scores))];
      return { role, probability: tags.spanProbability(span) };
    });
  }

  /** For each pair, the log-odds of the span and the log share of the role. */
  score({ site, candidates, roles }: SpanProblem): Float32Array {
    const { floors, roleWeight } = this.settings;
    const scores = new Float32Array(candidates.length * roles.length);
    const tags = this.tags.get(site);
    if (!tags) return scores;
    const columns = roles.map((role) => this.tagOf.get(role) ?? tags.roles.indexOf(OTHER_ROLE));
    candidates.forEach(({ span }, index) => {
      const chance = tags.spanProbability(span);
      const odds = Math.log((chance + floors.argument) / (1 - chance + floors.noArgument));
      const logShares = this.logShares(roleShares(tags, span));
      for (let role = 1; role < roles.length; role++) {
        scores[index * roles.length + role] = odds + roleWeight * logShares[columns[role]];
      }
    });
    return scores;
  }

  /** Overwrites the shares. */
  private logShares(shares: number[]): number[] {
    const { isNumbered } = this;
    const { numberDoubt, floors } = this.settings;
    let numbered = 0;
    for (let tag = 0; tag < shares.length; tag++) if (isNumbered[tag]) numbered += shares[tag];
    for (let tag = 0; tag < shares.length; tag++) {
      const lent = isNumbered[tag] ? numberDoubt * (numbered - shares[tag]) : 0;
      shares[tag] = Math.log(shares[tag] + lent + floors.role);
    }
    return shares;
  }
}
