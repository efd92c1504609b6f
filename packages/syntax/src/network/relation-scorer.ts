import type { Batch } from './batch.js';
import { DISTANCE_BUCKETS, distanceBucket } from './distance.js';
import type { Pass } from './pass.js';
import type { Variable } from './variable.js';
import { denseLayer, SCORE_GAIN, type Dense, type Weights } from './weights.js';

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
  score(pass: Pass, batch: Batch, states: Variable, { dependents, heads }: ArcRows): Variable {
    const { width } = this;
    const ends = pass.dropout(pass.hidden(this.ends, states), DROPOUT, batch.tokenSeeds);
    const input = pass.zeros(heads.length, 3 * width);
    const [dependent, head] = [input.columns(0, width), input.columns(width, width)];
    pass.addRows(dependent, ends.columns(0, width), dependents);
    pass.addRows(head, ends.columns(width, width), heads);
    pass.addProduct(input.columns(2 * width, width), dependent, head);
    const scores = pass.dense(this.output, input);
    const distances = heads.map((row, arc) => distanceBucket(row - dependents[arc]));
    pass.addRows(scores, this.distanceBias, distances);
    return scores;
  }
}
