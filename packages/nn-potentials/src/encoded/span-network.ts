import {
  readJson,
  SemroleError,
  type Analysis,
  type CandidateSource,
  type Potential,
  type PredicateSite,
  type Proposal,
  type Span,
  type SpanProblem,
  type Tensors,
} from '@semrole/core';
import { Workspace, type Matrix, type QuantisedTable } from '@semrole/kernels';
import { StoredWeights } from '@semrole/kernels/layers';
import { RoleColumns, roleVectors, scoreRoles } from './role-columns.js';
import { SpanLayers, type SentenceTerms, type Views } from './span-layers.js';

/** The tensor `settings` of a stored span network. */
export interface SpanNetworkSettings {
  /** A predicate gets at most this many proposals, each with log-odds above the threshold. */
  proposals: number;
  threshold: number;
}

/** How far a span from `start` may reach. A FrameNet role may lie on its target; a PropBank role may not. */
export function lastSpanEnd({ scheme, predicate, sentence }: PredicateSite, start: number): number {
  return scheme === 'propbank' && start <= predicate.token
    ? predicate.token
    : sentence.tokens.length;
}

export function requireAnalysis({ analysis }: PredicateSite): Analysis {
  if (analysis) return analysis;
  const remedy = "encode and parse the sentence with the model's own parser first";
  throw new SemroleError('MISSING_LAYER', 'the span network was given no states', remedy);
}

/**
 * The paper's network over an encoder's states, for one scheme. It proposes the spans whose odds of
 * being an argument are best, and it scores any span: g(s, r) = odds(s) + v_s · v_(f,r).
 */
export class SpanNetwork implements CandidateSource, Potential<SpanProblem> {
  private readonly workspace = new Workspace();
  private readonly settings: SpanNetworkSettings;
  private readonly layers: SpanLayers;
  private readonly roles: Matrix | QuantisedTable;
  private readonly columns: RoleColumns;
  private readonly sentences = new WeakMap<Analysis, SentenceTerms>();

  constructor(tensors: Tensors) {
    const weights = new StoredWeights(this.workspace, tensors);
    this.settings = readJson(tensors, 'settings') as SpanNetworkSettings;
    this.layers = new SpanLayers(this.workspace, weights, tensors);
    this.roles = weights.rows('roles');
    this.columns = new RoleColumns(tensors);
  }

  /** The likeliest first. */
  propose(site: PredicateSite): Proposal[] {
    const { spanOdds, bestOdds, tree } = this.termsOf(site);
    const { edges } = this.workspace.scoped(() => this.viewsOf(site));
    const best: { span: Span; odds: number }[] = [];
    let bar = this.settings.threshold;
    let bestClosing = -Infinity;
    for (let at = 1; at < edges.length; at += 2) bestClosing = Math.max(bestClosing, edges[at]);
    for (let first = 0; first < tree.length; first++) {
      if (edges[2 * first] + bestClosing + bestOdds[first] <= bar) continue;
      const end = lastSpanEnd(site, first);
      for (let last = first; last < end; last++) {
        const odds = edges[2 * first] + edges[2 * last + 1] + spanOdds[first * tree.length + last];
        if (odds <= bar) continue;
        const place = best.findLastIndex((other) => other.odds >= odds) + 1;
        best.splice(place, 0, { span: [first, last + 1], odds });
        if (best.length > this.settings.proposals) best.pop();
        if (best.length === this.settings.proposals) bar = best[best.length - 1].odds;
      }
    }
    return best.map(({ span }) => ({ span, rule: 'encoder' }));
  }

  score({ site, candidates, roles }: SpanProblem): Float32Array {
    if (candidates.length === 0) return new Float32Array();
    const terms = this.termsOf(site);
    const spans = candidates.map(({ span }) => span);
    return this.workspace.scoped(() => {
      const { views, edges } = this.viewsOf(site);
      const odds = spans.map(
        ([start, end]) =>
          edges[2 * start] + edges[2 * end - 1] + terms.spanOdds[start * views.rows + end - 1],
      );
      const vectors = this.layers.spanVectors(terms, views, spans);
      const columns = this.columns.of(site.frame, roles);
      return scoreRoles(vectors, roleVectors(vectors, this.roles, columns), odds, columns);
    });
  }

  /** They are cheap to make again, and would fill the memory if a long sentence kept them all. */
  private viewsOf(site: PredicateSite): Views {
    return this.layers.views(
      this.termsOf(site),
      site.predicate.token,
      this.columns.rowOf(site.frame),
    );
  }

  private termsOf(site: PredicateSite): SentenceTerms {
    const analysis = requireAnalysis(site);
    let terms = this.sentences.get(analysis);
    if (!terms) {
      terms = this.workspace.scoped(() => this.layers.sentenceTerms(analysis));
      this.sentences.set(analysis, terms);
    }
    return terms;
  }
}
