import { gatherSum, scatterRows } from '@semrole/kernels';
import {
  denseLayer,
  SCORE_GAIN,
  type Dense,
  type Linear,
  type Tape,
  type Variable,
  type Weights,
} from '@semrole/kernels/layers';
import { KINDS } from '../mentions/mention.js';
import { FEATURE_ROWS, isGendered, type Question } from './features.js';

const HIDDEN = 32;
/** The length to which a mention's states are brought down. */
export const VECTOR = 32;
const STATE_DROPOUT = 0.5;
const HIDDEN_DROPOUT = 0.2;

/** The layers that read mentions and score them. Training and labelling run the same ones. */
export class Network {
  private readonly kindLayer: Dense;
  private readonly vectorLayer: Dense;
  private readonly table: Variable;
  private readonly pairLayer: Linear;
  private readonly hiddenLayer: Dense;
  private readonly output: Dense;

  /** `viewWidth` is the length of what `viewOf` gives. */
  constructor(weights: Weights, viewWidth: number) {
    this.kindLayer = denseLayer(weights, 'kinds', viewWidth, KINDS.length, SCORE_GAIN);
    this.vectorLayer = denseLayer(weights, 'vectors', viewWidth, VECTOR, 0.2);
    this.table = weights.table('features', FEATURE_ROWS, HIDDEN, 0.02);
    this.pairLayer = weights.linear('pairs', 4 * VECTOR, HIDDEN);
    this.hiddenLayer = denseLayer(weights, 'hidden', HIDDEN, HIDDEN);
    this.output = denseLayer(weights, 'scores', HIDDEN, 1);
  }

  /** A score for each of the `KINDS`, from a row for each mention. */
  kinds(tape: Tape, views: Variable): Variable {
    return tape.dense(this.kindLayer, views);
  }

  vectors(tape: Tape, views: Variable, seeds?: Int32Array): Variable {
    return tape.dense(this.vectorLayer, tape.dropout(views, STATE_DROPOUT, seeds));
  }

  /**
   * For each question, a score for "none of them" and one for each candidate. `vectors` has a row for
   * each pronoun that is not gendered, and after it one for each of its candidates.
   */
  scores(
    tape: Tape,
    questions: readonly Question[],
    vectors: Variable,
    seeds?: Int32Array,
  ): Variable {
    const count = questions.reduce((sum, { candidates }) => sum + candidates.length + 1, 0);
    const [alone, asking, asked] = [0, 1, 2].map(() => new Int32Array(count).fill(-1));
    const width = questions[0].features.length / (questions[0].candidates.length + 1);
    const ids = new Int32Array(count * width);
    let [row, vector] = [0, 0];
    for (const { pronoun, candidates, features } of questions) {
      ids.set(features, row * width);
      if (!isGendered(pronoun)) {
        alone[row] = vector;
        for (let at = 1; at <= candidates.length; at++) {
          asking[row + at] = vector;
          asked[row + at] = vector + at;
        }
        vector += candidates.length + 1;
      }
      row += candidates.length + 1;
    }
    const sums = this.embed(tape, ids, width);
    if (vector > 0) {
      const pairs = tape.zeros(count, 4 * VECTOR);
      const parts = [0, 1, 2, 3].map((part) => pairs.columns(part * VECTOR, VECTOR));
      [asked, asking, alone].forEach((rows, part) => tape.addRows(parts[part], vectors, rows));
      tape.addProduct(parts[3], parts[0], parts[1]);
      tape.addLinear(sums, this.pairLayer, pairs);
    }
    tape.rectify(sums);
    return tape.dense(
      this.output,
      tape.hidden(this.hiddenLayer, tape.dropout(sums, HIDDEN_DROPOUT, seeds)),
    );
  }

  /** Row i is the sum of the table's rows that the i-th `width` ids name. */
  private embed(tape: Tape, ids: Int32Array, width: number): Variable {
    const count = ids.length / width;
    const sums = tape.zeros(count, HIDDEN);
    const offsets = new Int32Array(count + 1).map((_, row) => row * width);
    gatherSum(sums.value, this.table.value, { ids, offsets });
    tape.record(() => {
      const column = new Int32Array(count);
      for (let slot = 0; slot < width; slot++) {
        for (let row = 0; row < count; row++) column[row] = ids[row * width + slot];
        scatterRows(this.table.gradient, sums.gradient, column, 1);
      }
    });
    return sums;
  }
}
