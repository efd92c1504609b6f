import { requireTensor, type Span, type Tensors } from '@semrole/core';
import { gatherSum, type Bags, type Matrix, type QuantisedTable } from '@semrole/kernels';
import {
  denseLayer,
  DISTANCE_BUCKETS,
  distanceBucket,
  type Dense,
  type Tape,
  type Variable,
  type Weights,
} from '@semrole/kernels/layers';
import { KINSHIPS, SHAPES, type SoftTree } from './soft-tree.js';

function integers(length: number, valueOf: (at: number) => number): Int32Array {
  const values = new Int32Array(length);
  for (let at = 0; at < length; at++) values[at] = valueOf(at);
  return values;
}

/** What all the predicates of one sentence share. */
export interface SentenceTerms {
  /** For each word, its own term of a view and then its gate. */
  words: Variable;
  /** Words × words: the part of the odds of the span from the one to the other that is no predicate's. */
  spanOdds: Variable;
}

export interface Views {
  /** u: each word as one predicate sees it. */
  views: Variable;
  /** For each word, its term of the odds as a span's first, and then as its last. */
  edges: Variable;
  /** The rows of the table of contexts that were used, and the term that they were added to. */
  context: { bag: Bags; term: Variable };
}

/**
 * The arithmetic of the span network, for labelling and for fine-tuning. With h a state, p the
 * predicate and s a span from i to j:
 *
 *     u_t     = ReLU(A h_t + B h_p + A' h_t ⊙ B' h_p + context + distance(t - p) + kinship(t, p))
 *     odds(s) = opens · u_i + closes · u_j + C h_i · C' h_j + length(s) + shape(s)
 *     v_s     = ReLU(F u_i + L u_j + F' u_i ⊙ L' u_j + H Σ headShare(t, s) u_t + length(s))
 */
export class SpanLayers {
  readonly inputs: number;
  readonly width: number;
  private readonly dense: Record<'word' | 'predicate' | 'pairs' | 'first' | 'last' | 'head', Dense>;
  private readonly tables: Record<
    'distances' | 'kinships' | 'edges' | 'edgeBias' | 'lengths' | 'lengthOdds' | 'shapeOdds',
    Variable
  >;

  /** The tensors give the sizes. */
  constructor(
    weights: Weights,
    tensors: Tensors,
    private readonly contexts: Matrix | QuantisedTable,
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
      distances: weights.table('distances', DISTANCE_BUCKETS, width),
      kinships: weights.table('kinships', KINSHIPS, width),
      edges: weights.table('edges', 2, width),
      edgeBias: weights.table('edges.bias', 1, 2),
      lengths: weights.table('lengths', DISTANCE_BUCKETS, width),
      lengthOdds: weights.table('lengthOdds', 1, DISTANCE_BUCKETS),
      shapeOdds: weights.table('shapeOdds', 1, SHAPES),
    };
  }

  sentenceTerms(tape: Tape, tree: SoftTree, states: Variable): SentenceTerms {
    const words = tape.dense(this.dense.word, states);
    const spanOdds = tape.multiplyTransposed(...tape.dense(this.dense.pairs, states).halves());
    this.addLengthsAndShapes(tape, tree, spanOdds);
    return { words, spanOdds };
  }

  /** `state` is the predicate's. A network with one context has it for every frame. */
  views(
    tape: Tape,
    tree: SoftTree,
    words: Variable,
    { token, state, frameRow }: { token: number; state: Variable; frameRow: number },
  ): Views {
    const own = tape.dense(this.dense.predicate, state);
    const row = this.contexts.rows === 1 ? 0 : frameRow;
    const bag = {
      ids: Int32Array.of(Math.max(row, 0)),
      offsets: Int32Array.of(0, row < 0 ? 0 : 1),
    };
    const term = own.columns(0, this.width);
    gatherSum(term.value, this.contexts, bag);
    const shares = tape.workspace.matrix(tree.length, KINSHIPS);
    tree.kinships(token, shares.data);
    const [views, edges] = tape.gatedRows({
      x: words,
      own,
      table: this.tables.distances,
      ids: integers(tree.length, (word) => distanceBucket(word - token)),
      shares,
      basis: this.tables.kinships,
      probes: this.tables.edges,
    });
    return { views, edges, context: { bag, term } };
  }

  /** v for each span, with a 1 after it. */
  spanVectors(tape: Tape, tree: SoftTree, views: Variable, spans: readonly Span[]): Variable {
    const { width, dense } = this;
    const every = integers(spans.length, (at) => at);
    const firsts = every.map((at) => spans[at][0]);
    const lasts = every.map((at) => spans[at][1] - 1);
    const lengths = every.map((at) => distanceBucket(lasts[at] - firsts[at]));
    const sum = tape.rows(this.tables.lengths, lengths);
    const [first, firstGate] = tape.dense(dense.first, tape.rows(views, firsts)).halves();
    const [last, lastGate] = tape.dense(dense.last, tape.rows(views, lasts)).halves();
    tape.addRows(sum, first, every);
    tape.addRows(sum, last, every);
    tape.addProduct(sum, firstGate, lastGate);
    const shares = tape.zeros(spans.length, tree.length);
    const { data } = shares.value;
    spans.forEach((span, at) => tree.headShares(span, data.subarray(at * tree.length)));
    tape.rectify(tape.dense(dense.head, tape.multiply(shares, views), sum));
    const vectors = tape.zeros(spans.length, width + 1);
    tape.addRows(vectors.columns(0, width), sum, every);
    for (let at = 1; at <= spans.length; at++) vectors.value.data[at * (width + 1) - 1] = 1;
    return vectors;
  }

  /** Every span opens and closes once, so the biases of its edges are added here. */
  private addLengthsAndShapes(tape: Tape, tree: SoftTree, odds: Variable): void {
    const { lengthOdds, edgeBias, shapeOdds } = this.tables;
    const { length } = tree;
    const [opens, closes] = edgeBias.value.data;
    const byLength = lengthOdds.value.data.map((each) => each + opens + closes);
    const { data } = odds.value;
    for (let first = 0; first < length; first++) {
      for (let last = first; last < length; last++)
        data[first * length + last] += byLength[distanceBucket(last - first)];
    }
    tree.addShapes(shapeOdds.value.data, data);
    tape.record(() => {
      const dOdds = odds.gradient.data;
      dOdds.forEach((gradient, cell) => {
        const bucket = distanceBucket((cell % length) - Math.floor(cell / length));
        lengthOdds.gradient.data[bucket] += gradient;
        for (const edge of [0, 1]) edgeBias.gradient.data[edge] += gradient;
      });
      for (let shape = 0; shape < SHAPES; shape++) {
        const measures = new Float32Array(dOdds.length);
        tree.addShapes(new Float32Array(SHAPES).fill(1, shape, shape + 1), measures);
        measures.forEach(
          (measure, cell) => (shapeOdds.gradient.data[shape] += measure * dOdds[cell]),
        );
      }
    });
  }
}
