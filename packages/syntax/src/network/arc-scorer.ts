import { wasmEngine } from '@semrole/kernels';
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

/** The biaffine scorer of Dozat and Manning (2017), plus a bias for each distance. */
export class ArcScorer {
  private readonly ends: Dense;
  private readonly bilinear: Dense;
  private readonly distanceBias: Variable;

  constructor(
    weights: Weights,
    inputs: number,
    private readonly width: number,
  ) {
    this.ends = denseLayer(weights, 'arcs.ends', inputs, 2 * width);
    this.bilinear = denseLayer(weights, 'arcs.bilinear', width, width, SCORE_GAIN);
    this.distanceBias = weights.table('arcs.distance', 1, DISTANCE_BUCKETS);
  }

  /** For each sentence, scores by dependent and head. A token is its own head if it is the root. */
  score(tape: Tape, batch: Batch, states: Variable): Variable[] {
    const ends = tape.dropout(tape.hidden(this.ends, states), DROPOUT, batch.tokenSeeds);
    const dependents = tape.dense(this.bilinear, ends.columns(0, this.width));
    const heads = ends.columns(this.width, this.width);
    return batch.lengths.map((length, sentence) => {
      const start = batch.starts[sentence];
      return this.scorePairs(tape, dependents.rows(start, length), heads.rows(start, length));
    });
  }

  private scorePairs(tape: Tape, dependents: Variable, heads: Variable): Variable {
    const length = heads.value.rows;
    const scores = tape.zeros(length, length);
    const [values, bias] = [scores.value.data, this.distanceBias.value.data];
    for (let token = 0, at = 0; token < length; token++) {
      for (let head = 0; head < length; head++) values[at++] = bias[distanceBucket(head - token)];
    }
    wasmEngine.multiplyTransposedB(scores.value, dependents.value, heads.value);
    tape.record(() => {
      wasmEngine.multiply(dependents.gradient, scores.gradient, heads.value);
      wasmEngine.multiplyTransposedA(heads.gradient, scores.gradient, dependents.value);
      const [dValues, dBias] = [scores.gradient.data, this.distanceBias.gradient.data];
      for (let token = 0, at = 0; token < length; token++) {
        for (let head = 0; head < length; head++) {
          dBias[distanceBucket(head - token)] += dValues[at++];
        }
      }
    });
    return scores;
  }
}
