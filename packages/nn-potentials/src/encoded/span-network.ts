import {
  LIMITS,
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
import { StoredWeights, Tape, Variable } from '@semrole/kernels/layers';
import { RoleColumns, roleVectors, scoreRoles } from './role-columns.js';
import { SoftTree } from './soft-tree.js';
import { SpanLayers, type Views } from './span-layers.js';

/** The tensor `settings` of a stored span network. */
export interface SpanNetworkSettings {
  /** A predicate gets at most this many proposals, each with log-odds above the threshold. */
  proposals: number;
  threshold: number;
}

/** A sentence's terms, copied out of the workspace so that they last as long as its analysis. */
interface KeptTerms {
  states: Float32Array;
  tree: SoftTree;
  words: Float32Array;
  spanOdds: Float32Array;
  /** The highest of the span odds for each first word. */
  bestOdds: Float32Array;
}

/** How far a span from `start` may reach. */
export function lastSpanEnd(
  { mayBeCovered, predicate, sentence }: PredicateSite,
  start: number,
): number {
  return !mayBeCovered && start <= predicate.token ? predicate.token : sentence.tokens.length;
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
  private readonly tape = new Tape(this.workspace);
  private readonly settings: SpanNetworkSettings;
  private readonly layers: SpanLayers;
  private readonly roles: Matrix | QuantisedTable;
  private readonly columns: RoleColumns;
  private readonly sentences = new WeakMap<Analysis, KeptTerms>();
  private readonly latestWords: Matrix;
  private latest?: KeptTerms;

  constructor(tensors: Tensors) {
    const weights = new StoredWeights(this.workspace, tensors);
    this.settings = readJson(tensors, 'settings') as SpanNetworkSettings;
    this.layers = new SpanLayers(weights, tensors, weights.rows('contexts'));
    this.latestWords = this.workspace.reserved(LIMITS.sentenceTokens, 2 * this.layers.width);
    this.roles = weights.rows('roles');
    this.columns = new RoleColumns(tensors);
  }

  /** The likeliest first. */
  propose(site: PredicateSite): Proposal[] {
    const { spanOdds, bestOdds, tree } = this.termsOf(site);
    const edges = this.workspace.scoped(() => this.viewsOf(site).edges.value.data.slice());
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
      const { views, edges: edgeOdds } = this.viewsOf(site);
      const edges = edgeOdds.value.data;
      const odds = spans.map(
        ([start, end]) =>
          edges[2 * start] +
          edges[2 * end - 1] +
          terms.spanOdds[start * terms.tree.length + end - 1],
      );
      const vectors = this.layers.spanVectors(this.tape, terms.tree, views, spans).value;
      const columns = this.columns.of(site.frame, roles);
      return scoreRoles(vectors, roleVectors(vectors, this.roles, columns), odds, columns);
    });
  }

  /** They are cheap to make again, and would fill the memory if a long sentence kept them all. */
  private viewsOf(site: PredicateSite): Views {
    const terms = this.termsOf(site);
    const [{ inputs }, { token }] = [this.layers, site.predicate];
    const state = terms.states.subarray(token * inputs, (token + 1) * inputs);
    return this.layers.views(this.tape, terms.tree, new Variable(this.wordsOf(terms)), {
      token,
      state: new Variable(this.workspace.matrix(1, inputs, state)),
      frameRow: this.columns.rowOf(site.frame),
    });
  }

  private termsOf(site: PredicateSite): KeptTerms {
    const analysis = requireAnalysis(site);
    let terms = this.sentences.get(analysis);
    if (!terms) {
      terms = this.workspace.scoped(() => this.newTerms(analysis));
      this.sentences.set(analysis, terms);
    }
    return terms;
  }

  private newTerms({ states, arcs }: Analysis): KeptTerms {
    const tree = new SoftTree(arcs);
    const { length } = tree;
    const rows = new Variable(this.workspace.matrix(length, this.layers.inputs, states));
    const made = this.layers.sentenceTerms(this.tape, tree, rows);
    const [words, spanOdds] = [made.words.value.data.slice(), made.spanOdds.value.data.slice()];
    const bestOdds = new Float32Array(length).fill(-Infinity);
    for (let first = 0; first < length; first++) {
      for (let at = first * length + first; at < (first + 1) * length; at++) {
        if (spanOdds[at] > bestOdds[first]) bestOdds[first] = spanOdds[at];
      }
    }
    return { states, tree, words, spanOdds, bestOdds };
  }

  /** A sentence's predicates come one after another, so its words are copied in once. */
  private wordsOf(terms: KeptTerms): Matrix {
    const { latestWords } = this;
    const { length } = terms.tree;
    if (length > latestWords.rows)
      return this.workspace.matrix(length, latestWords.columns, terms.words);
    if (this.latest !== terms) latestWords.data.set(terms.words);
    this.latest = terms;
    return latestWords.rowRange(0, length);
  }
}
