import { LIMITS, requireTensor, type Analysis, type Span, type Tensors } from '@semrole/core';
import {
  addProduct,
  gatedRows,
  gatherRows,
  gatherSum,
  rectify,
  wasmEngine,
  type Matrix,
  type QuantisedTable,
  type Workspace,
} from '@semrole/kernels';
import {
  applyDense,
  denseLayer,
  DISTANCE_BUCKETS,
  distanceBucket,
  type Dense,
  type StoredWeights,
} from '@semrole/kernels/layers';
import { KINSHIPS, SHAPES, SoftTree } from './soft-tree.js';

function integers(length: number, valueOf: (at: number) => number): Int32Array {
  const values = new Int32Array(length);
  for (let at = 0; at < length; at++) values[at] = valueOf(at);
  return values;
}

/** What all the predicates of one sentence share. */
export interface SentenceTerms {
  states: Float32Array;
  tree: SoftTree;
  /** For each word, its own term of a view and then its gate. */
  words: Float32Array;
  /** Words × words: the part of the odds of the span from the one to the other that is no predicate's. */
  spanOdds: Float32Array;
  /** The highest of those for each first word. */
  bestOdds: Float32Array;
}

export interface Views {
  /** u: each word as one predicate sees it. */
  views: Matrix;
  /** For each word, its term of the odds as a span's first, and then as its last. */
  edges: Float32Array;
}

/**
 * The arithmetic of the span network. With h a state, p the predicate and s a span from i to j:
 *
 *     u_t     = ReLU(A h_t + B h_p + A' h_t ⊙ B' h_p + context + distance(t - p) + kinship(t, p))
 *     odds(s) = opens · u_i + closes · u_j + C h_i · C' h_j + length(s) + shape(s)
 *     v_s     = ReLU(F u_i + L u_j + F' u_i ⊙ L' u_j + H Σ headShare(t, s) u_t + length(s))
 *
 * Matrices last as long as the workspace's current scope.
 */
export class SpanLayers {
  private readonly inputs: number;
  private readonly width: number;
  private readonly dense: Record<'word' | 'predicate' | 'pairs' | 'first' | 'last' | 'head', Dense>;
  private readonly tables: Record<'distances' | 'kinships' | 'edges' | 'lengths', Matrix>;
  private readonly contexts: Matrix | QuantisedTable;
  private readonly lengthOdds: Float32Array;
  private readonly shapeOdds: Float32Array;
  private readonly latestWords: Matrix;
  private latest?: SentenceTerms;

  constructor(
    private readonly workspace: Workspace,
    weights: StoredWeights,
    tensors: Tensors,
  ) {
    const [width] = requireTensor(tensors, 'head').shape;
    const [pairWidth, inputs] = requireTensor(tensors, 'pairs').shape;
    [this.inputs, this.width] = [inputs, width];
    this.dense = {
      word: denseLayer(weights, 'word', inputs, 2 * width),
      predicate: denseLayer(weights, 'predicate', inputs, 2 * width),
      pairs: denseLayer(weights, 'pairs', inputs, pairWidth),
      first: denseLayer(weights, 'first', width, 2 * width),
      last: denseLayer(weights, 'last', width, 2 * width),
      head: denseLayer(weights, 'head', width, width),
    };
    this.tables = {
      distances: weights.matrix('distances', DISTANCE_BUCKETS, width),
      kinships: weights.matrix('kinships', KINSHIPS, width),
      edges: weights.matrix('edges', 2, width),
      lengths: weights.matrix('lengths', DISTANCE_BUCKETS, width),
    };
    this.contexts = weights.rows('contexts');
    const [opens, closes] = weights.matrix('edges.bias', 1, 2).data;
    this.lengthOdds = weights
      .matrix('lengthOdds', 1, DISTANCE_BUCKETS)
      .data.map((odds) => odds + opens + closes);
    this.latestWords = workspace.reserved(LIMITS.sentenceTokens, 2 * width);
    this.shapeOdds = weights.matrix('shapeOdds', 1, SHAPES).data.slice();
  }

  sentenceTerms({ states, arcs }: Analysis): SentenceTerms {
    const tree = new SoftTree(arcs);
    const { length } = tree;
    const rows = this.workspace.matrix(length, this.inputs, states);
    const words = applyDense(this.dense.word, rows).data.slice();
    const [opening, closing] = applyDense(this.dense.pairs, rows).halves();
    const pairs = this.workspace.matrix(length, length);
    wasmEngine.multiplyTransposedB(pairs, opening, closing);
    const spanOdds = pairs.data.slice();
    for (let first = 0; first < length; first++) {
      for (let last = first; last < length; last++) {
        spanOdds[first * length + last] += this.lengthOdds[distanceBucket(last - first)];
      }
    }
    tree.addShapes(this.shapeOdds, spanOdds);
    const bestOdds = new Float32Array(length).fill(-Infinity);
    for (let first = 0; first < length; first++) {
      for (let at = first * length + first; at < (first + 1) * length; at++) {
        if (spanOdds[at] > bestOdds[first]) bestOdds[first] = spanOdds[at];
      }
    }
    return { states, tree, words, spanOdds, bestOdds };
  }

  /** A network with one context has it for every frame. */
  views(terms: SentenceTerms, predicate: number, frameRow: number): Views {
    const { workspace, inputs, width, tables } = this;
    const { length } = terms.tree;
    const state = terms.states.subarray(predicate * inputs, (predicate + 1) * inputs);
    const own = applyDense(this.dense.predicate, workspace.matrix(1, inputs, state));
    const ids = Int32Array.of(this.contexts.rows === 1 ? 0 : frameRow);
    if (ids[0] >= 0)
      gatherSum(own.halves()[0], this.contexts, { ids, offsets: Int32Array.of(0, 1) });
    const shares = workspace.matrix(length, KINSHIPS);
    terms.tree.kinships(predicate, shares.data);
    const [views, edges] = [workspace.reserved(length, width), workspace.reserved(length, 2)];
    gatedRows(views, edges, {
      x: this.wordsOf(terms),
      own,
      table: tables.distances,
      ids: integers(length, (token) => distanceBucket(token - predicate)),
      shares,
      basis: tables.kinships,
      probes: tables.edges,
    });
    return { views, edges: edges.data.slice() };
  }

  /** v for each span, with a 1 after it. */
  spanVectors({ tree }: SentenceTerms, views: Matrix, spans: readonly Span[]): Matrix {
    const { workspace, width, dense } = this;
    const ofSpans = (valueOf: (span: Span) => number): Int32Array =>
      integers(spans.length, (at) => valueOf(spans[at]));
    const rowsOf = (table: Matrix, rows: Int32Array): Matrix => {
      const found = workspace.matrix(spans.length, width);
      gatherRows(found, table, rows);
      return found;
    };
    const sum = rowsOf(
      this.tables.lengths,
      ofSpans(([start, end]) => distanceBucket(end - 1 - start)),
    );
    const [first, firstGate] = applyDense(
      dense.first,
      rowsOf(
        views,
        ofSpans(([start]) => start),
      ),
    ).halves();
    const [last, lastGate] = applyDense(
      dense.last,
      rowsOf(
        views,
        ofSpans(([, end]) => end - 1),
      ),
    ).halves();
    const every = integers(spans.length, (at) => at);
    gatherRows(sum, first, every);
    gatherRows(sum, last, every);
    addProduct(sum, firstGate, lastGate);
    const shares = workspace.matrix(spans.length, tree.length);
    spans.forEach((span, at) => tree.headShares(span, shares.data.subarray(at * tree.length)));
    const heads = workspace.matrix(spans.length, width);
    wasmEngine.multiply(heads, shares, views);
    rectify(applyDense(dense.head, heads, sum));
    const vectors = workspace.matrix(spans.length, width + 1);
    gatherRows(vectors.columnRange(0, width), sum, every);
    for (let at = 1; at <= spans.length; at++) vectors.data[at * (width + 1) - 1] = 1;
    return vectors;
  }

  /** A sentence's predicates come one after another, so its words are copied in once. */
  private wordsOf(terms: SentenceTerms): Matrix {
    const { latestWords } = this;
    const { length } = terms.tree;
    if (length > latestWords.rows)
      return this.workspace.matrix(length, latestWords.columns, terms.words);
    if (this.latest !== terms) latestWords.data.set(terms.words);
    this.latest = terms;
    return latestWords.rowRange(0, length);
  }
}
