import {
  denseLayer,
  DISTANCE_BUCKETS,
  distanceBucket,
  SCORE_GAIN,
  type Batch,
  type Dense,
  type Tape,
  type Variable,
  type Weights,
} from '@semrole/kernels/layers';

const DROPOUT = 0.3;

/** Arcs between a batch's rows. A root is its own head. */
export interface ArcRows {
  dependents: Int32Array;
  heads: Int32Array;
}

/** Scores an arc's relations from its dependent, its head, their product and their distance. */
export class RelationScorer {
  private readonly ends: Dense;
  private readonly output: Dense;
  private readonly distanceBias: Variable;

  constructor(
    weights: Weights,
    inputs: number,
    private readonly width: number,
    relationCount: number,
  ) {
    this.ends = denseLayer(weights, 'relations.ends', inputs, 2 * width);
    this.output = denseLayer(weights, 'relations.output', 3 * width, relationCount, SCORE_GAIN);
    this.distanceBias = weights.table('relations.distance', DISTANCE_BUCKETS, relationCount);
  }

  /** A row of scores for each arc. */
  score(tape: Tape, batch: Batch, states: Variable, { dependents, heads }: ArcRows): Variable {
    const { width } = this;
    const ends = tape.dropout(tape.hidden(this.ends, states), DROPOUT, batch.tokenSeeds);
    const input = tape.zeros(heads.length, 3 * width);
    const [dependent, head] = [input.columns(0, width), input.columns(width, width)];
    tape.addRows(dependent, ends.columns(0, width), dependents);
    tape.addRows(head, ends.columns(width, width), heads);
    tape.addProduct(input.columns(2 * width, width), dependent, head);
    const scores = tape.dense(this.output, input);
    const distances = heads.map((row, arc) => distanceBucket(row - dependents[arc]));
    tape.addRows(scores, this.distanceBias, distances);
    return scores;
  }
}
