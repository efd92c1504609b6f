import type { Span } from '@semrole/core';
import { distanceBucket, Variable, type Dense, type Tape } from '@semrole/kernels/layers';
import { KINSHIPS, SHAPES, type SoftTree } from '../encoded/soft-tree.js';
import type { TunedWeights } from './tuned-weights.js';

function halves(x: Variable): [Variable, Variable] {
  const half = x.value.columns / 2;
  return [x.columns(0, half), x.columns(half, half)];
}

/** What all the predicates of one sentence share. */
export interface TapedSentence {
  tree: SoftTree;
  states: Variable;
  words: Variable;
  /** Words × words, by a span's first and last. */
  spanOdds: Variable;
}

/** The arithmetic of `SpanLayers` in floats, on a tape that gives its gradients. */
export class TapedLayers {
  private readonly dense: Record<
    'word' | 'predicate' | 'pairs' | 'first' | 'last' | 'head' | 'edges',
    Dense
  >;
  private readonly tables: Record<
    'distances' | 'kinships' | 'lengths' | 'lengthOdds' | 'shapeOdds',
    Variable
  >;

  constructor(weights: TunedWeights) {
    this.dense = {
      word: weights.layer('word', 'frozen'),
      predicate: weights.layer('predicate', 'frozen'),
      pairs: weights.layer('pairs', 'frozen'),
      first: weights.layer('first', 'learning'),
      last: weights.layer('last', 'learning'),
      head: weights.layer('head', 'learning'),
      edges: weights.layer('edges', 'learning'),
    };
    this.tables = {
      distances: weights.variable('distances'),
      kinships: weights.variable('kinships'),
      lengths: weights.variable('lengths'),
      lengthOdds: weights.variable('lengthOdds'),
      shapeOdds: weights.variable('shapeOdds'),
    };
  }

  sentence(tape: Tape, tree: SoftTree, states: Variable): TapedSentence {
    const words = tape.dense(this.dense.word, states);
    const spanOdds = tape.multiplyTransposed(...halves(tape.dense(this.dense.pairs, states)));
    this.addLengthsAndShapes(tape, tree, spanOdds);
    return { tree, states, words, spanOdds };
  }

  /** Each word as the predicate sees it, and its odds as a span's first and as its last. */
  views(
    tape: Tape,
    { tree, states, words }: TapedSentence,
    predicate: number,
    context: Variable,
  ): { views: Variable; edges: Variable } {
    const perWord = (valueOf: (word: number) => number): Int32Array =>
      Int32Array.from({ length: tree.length }, (_, word) => valueOf(word));
    const state = new Variable(states.value.rowRange(predicate, predicate + 1));
    const [own, gate] = halves(
      tape.rows(
        tape.dense(this.dense.predicate, state),
        perWord(() => 0),
      ),
    );
    const [word, wordGate] = halves(words);
    const shares = tape.zeros(tree.length, KINSHIPS);
    tree.kinships(predicate, shares.value.data);
    const views = tape.multiply(shares, this.tables.kinships);
    for (const term of [word, own])
      tape.addRows(
        views,
        term,
        perWord((at) => at),
      );
    tape.addProduct(views, wordGate, gate);
    tape.addRows(
      views,
      context,
      perWord(() => 0),
    );
    tape.addRows(
      views,
      this.tables.distances,
      perWord((at) => distanceBucket(at - predicate)),
    );
    tape.rectify(views);
    return { views, edges: tape.dense(this.dense.edges, views) };
  }

  /** v for each span, with a 1 after it. */
  spanVectors(tape: Tape, tree: SoftTree, views: Variable, spans: readonly Span[]): Variable {
    const ofSpans = (valueOf: (span: Span, at: number) => number): Int32Array =>
      Int32Array.from(spans, valueOf);
    const every = ofSpans((_, at) => at);
    const sum = tape.rows(
      this.tables.lengths,
      ofSpans(([start, end]) => distanceBucket(end - 1 - start)),
    );
    const [first, firstGate] = halves(
      tape.dense(
        this.dense.first,
        tape.rows(
          views,
          ofSpans(([start]) => start),
        ),
      ),
    );
    const [last, lastGate] = halves(
      tape.dense(
        this.dense.last,
        tape.rows(
          views,
          ofSpans(([, end]) => end - 1),
        ),
      ),
    );
    for (const term of [first, last]) tape.addRows(sum, term, every);
    tape.addProduct(sum, firstGate, lastGate);
    const shares = tape.zeros(spans.length, tree.length);
    spans.forEach((span, at) =>
      tree.headShares(span, shares.value.data.subarray(at * tree.length)),
    );
    tape.rectify(tape.dense(this.dense.head, tape.multiply(shares, views), sum));
    const width = sum.value.columns;
    const vectors = tape.zeros(spans.length, width + 1);
    tape.addRows(vectors.columns(0, width), sum, every);
    for (let at = 1; at <= spans.length; at++) vectors.value.data[at * (width + 1) - 1] = 1;
    return vectors;
  }

  private addLengthsAndShapes(tape: Tape, tree: SoftTree, odds: Variable): void {
    const { lengthOdds, shapeOdds } = this.tables;
    const { length } = tree;
    const bucketOf = (cell: number): number =>
      distanceBucket((cell % length) - Math.floor(cell / length));
    const { data } = odds.value;
    for (let cell = 0; cell < data.length; cell++)
      data[cell] += lengthOdds.value.data[bucketOf(cell)];
    tree.addShapes(shapeOdds.value.data, data);
    tape.record(() => {
      const dOdds = odds.gradient.data;
      dOdds.forEach((gradient, cell) => (lengthOdds.gradient.data[bucketOf(cell)] += gradient));
      for (let shape = 0; shape < SHAPES; shape++) {
        const measures = new Float32Array(dOdds.length);
        tree.addShapes(new Float32Array(SHAPES).fill(1, shape, shape + 1), measures);
        shapeOdds.gradient.data[shape] += measures.reduce(
          (sum, measure, cell) => sum + measure * dOdds[cell],
          0,
        );
      }
    });
  }
}
