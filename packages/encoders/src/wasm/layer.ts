import {
  gatherRows,
  gelu,
  normaliseRows,
  softmax,
  wasmEngine,
  type Matrix,
} from '@semrole/kernels';
import {
  applyDense,
  denseLayer,
  type Batch,
  type Dense,
  type StoredWeights,
} from '@semrole/kernels/layers';
import type { TransformerSettings } from '../transformer/settings.js';

/** The rows of a batch that get new states, and how many of them each sequence has. */
export interface Asking {
  rows: Int32Array;
  batch: Batch;
}

/** A layer normalisation that works in place. */
function normaliser(
  weights: StoredWeights,
  name: string,
  { width, epsilon }: TransformerSettings,
): (x: Matrix) => void {
  const [gain, bias] = [name, `${name}.bias`].map((each) => weights.matrix(each, 1, width));
  return (x) => normaliseRows(x, gain, bias, epsilon);
}

/**
 * One layer of BERT. The queries' weights hold the scale of the attention.
 *
 *     y = norm(x + W_mixed · attention(W_query x, W_key x, W_value x))
 *     z = norm(y + W_down · gelu(W_up y))
 */
export class TransformerLayer {
  private readonly query: Dense;
  private readonly keyValue: Dense;
  private readonly mixed: Dense;
  private readonly up: Dense;
  private readonly down: Dense;
  private readonly normaliseMixed: (x: Matrix) => void;
  private readonly normaliseDown: (x: Matrix) => void;

  constructor(
    weights: StoredWeights,
    name: string,
    private readonly sizes: TransformerSettings,
  ) {
    const { width, inner } = sizes;
    this.query = denseLayer(weights, `${name}.query`, width, width);
    this.keyValue = denseLayer(weights, `${name}.keyValue`, width, 2 * width);
    this.mixed = denseLayer(weights, `${name}.mixed`, width, width);
    this.up = denseLayer(weights, `${name}.up`, width, inner);
    this.down = denseLayer(weights, `${name}.down`, inner, width);
    this.normaliseMixed = normaliser(weights, `${name}.mixedNorm`, sizes);
    this.normaliseDown = normaliser(weights, `${name}.downNorm`, sizes);
  }

  /** The new states: in place of the old ones, or else of the `asking` rows alone. */
  apply(every: Matrix, batch: Batch, asking?: Asking): Matrix {
    const { workspace, columns } = every;
    const states = asking ? workspace.matrix(asking.rows.length, columns) : every;
    if (asking) gatherRows(states, every, asking.rows);
    workspace.scoped(() => {
      const [queries, keyValues] = [
        applyDense(this.query, states),
        applyDense(this.keyValue, every),
      ];
      const mixed = workspace.matrix(states.rows, columns);
      const { starts } = asking?.batch ?? batch;
      for (let at = 0; at < batch.lengths.length; at++) {
        this.attend(
          mixed.rowRange(starts[at], starts[at + 1]),
          queries.rowRange(starts[at], starts[at + 1]),
          keyValues.rowRange(batch.starts[at], batch.starts[at + 1]),
        );
      }
      this.normaliseMixed(applyDense(this.mixed, mixed, states));
    });
    workspace.scoped(() => {
      const hidden = applyDense(this.up, states);
      gelu(hidden);
      this.normaliseDown(applyDense(this.down, hidden, states));
    });
    return states;
  }

  /** Within one sequence, head by head. */
  private attend(out: Matrix, queries: Matrix, keyValues: Matrix): void {
    const { width, heads } = this.sizes;
    for (let start = 0, end = width / heads; start < width; start = end, end += width / heads) {
      out.workspace.scoped(() => {
        const weights = out.workspace.matrix(queries.rows, keyValues.rows);
        const keys = keyValues.columnRange(start, end);
        wasmEngine.multiplyTransposedB(weights, queries.columnRange(start, end), keys);
        softmax(weights, weights);
        const values = keyValues.columnRange(width + start, width + end);
        wasmEngine.multiply(out.columnRange(start, end), weights, values);
      });
    }
  }
}
