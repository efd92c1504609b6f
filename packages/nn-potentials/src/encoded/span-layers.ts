import { requireTensor, type Analysis, type Span, type Tensors } from '@semrole/core';
import {
  addProduct,
  addRow,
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
import { KINSHIPS, SoftTree } from './soft-tree.js';

const SHAPES = 4;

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
  readonly width: number;
  private readonly dense: Record<
    'word' | 'predicate' | 'pairs' | 'edges' | 'first' | 'last' | 'head',
    Dense
  >;
  private readonly tables: Record<'distances' | 'kinships' | 'lengths', Matrix>;
  private readonly contexts: Matrix | QuantisedTable;
  private readonly lengthOdds: Float32Array;
  private readonly shapeOdds: Float32Array;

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
      edges: denseLayer(weights, 'edges', width, 2),
      first: denseLayer(weights, 'first', width, 2 * width),
      last: denseLayer(weights, 'last', width, 2 * width),
      head: denseLayer(weights, 'head', width, width),
    };
    this.tables = {
      distances: weights.matrix('distances', DISTANCE_BUCKETS, width),
      kinships: weights.matrix('kinships', KINSHIPS, width),
      lengths: weights.matrix('lengths', DISTANCE_BUCKETS, width),
    };
    this.contexts = weights.rows('contexts');
    this.lengthOdds = weights.matrix('lengthOdds', 1, DISTANCE_BUCKETS).data.slice();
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
    return { states, tree, words, spanOdds };
  }

  /** u: each word as the predicate sees it. A network with one context has it for every frame. */
  setViews(
    views: Matrix,
    { states, tree, words }: SentenceTerms,
    predicate: number,
    frameRow: number,
  ): void {
    const { workspace, inputs, width, tables } = this;
    const { length } = tree;
    const state = workspace.matrix(
      1,
      inputs,
      states.subarray(predicate * inputs, (predicate + 1) * inputs),
    );
    const [own, gate] = applyDense(this.dense.predicate, state).halves();
    const ids = Int32Array.of(this.contexts.rows === 1 ? 0 : frameRow);
    if (ids[0] >= 0) gatherSum(own, this.contexts, { ids, offsets: Int32Array.of(0, 1) });
    views.clear();
    addRow(views, own);
    const [word, wordGate] = workspace.matrix(length, 2 * width, words).halves();
    gatherRows(
      views,
      word,
      integers(length, (token) => token),
    );
    addProduct(views, wordGate, gate.repeated(length));
    gatherRows(
      views,
      tables.distances,
      integers(length, (token) => distanceBucket(token - predicate)),
    );
    const kinships = workspace.matrix(length, KINSHIPS);
    tree.kinships(predicate, kinships.data);
    wasmEngine.multiply(views, kinships, tables.kinships);
    rectify(views);
  }

  /** For each word, its term of the odds as a span's first, and then as its last. */
  edgeOdds(views: Matrix): Float32Array {
    return applyDense(this.dense.edges, views).data.slice();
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
}
