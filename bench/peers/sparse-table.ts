import type { Tensor } from '@semrole/core';
import type { Bags } from '@semrole/kernels';
import { INITIAL_SQUARES } from '../../packages/nn-potentials/src/learner.js';

/** Where the sums of bags lie in a layer's input. */
export interface Place {
  stride: number;
  column: number;
  /** Bag 0 is added to every row, and bag i + 1 to row i. Otherwise bag i is row i's. */
  sharesFirstBag?: boolean;
}

function add(
  target: Float32Array,
  to: number,
  source: Float32Array,
  from: number,
  count: number,
): void {
  for (let at = 0; at < count; at++) target[to + at] += source[from + at];
}

/** An embedding table in plain JavaScript, with Adagrad on the rows that a step touches. */
export class SparseTable {
  private readonly width: number;
  private readonly weights: Float32Array;
  private readonly squares: Float32Array;
  /** The summed gradients of a step's rows, side by side, and where each row's lies. */
  private gradients = new Float32Array();
  private readonly slots: Int32Array;

  constructor({ shape: [rows, width], data }: Tensor) {
    this.width = width;
    this.weights = new Float32Array(data);
    this.squares = new Float32Array(data.length).fill(INITIAL_SQUARES);
    this.slots = new Int32Array(rows).fill(-1);
  }

  gather(
    { ids, offsets }: Bags,
    input: Float32Array,
    { stride, column, sharesFirstBag }: Place,
  ): void {
    const { width, weights } = this;
    const shared = new Float32Array(width);
    for (let bag = 0; bag < offsets.length - 1; bag++) {
      const row = sharesFirstBag ? bag - 1 : bag;
      const [target, to] = row < 0 ? [shared, 0] : [input, row * stride + column];
      for (let at = offsets[bag]; at < offsets[bag + 1]; at++)
        add(target, to, weights, ids[at] * width, width);
    }
    if (!sharesFirstBag) return;
    for (let to = column; to < input.length; to += stride) add(input, to, shared, 0, width);
  }

  step(bags: Bags, dInput: Float32Array, place: Place, rate: number): void {
    const touched = this.sumGradients(bags, dInput, place);
    const { width, weights, squares, gradients, slots } = this;
    for (const id of touched) {
      for (let at = id * width, from = slots[id], end = at + width; at < end; at++, from++) {
        const gradient = gradients[from];
        const sum = squares[at] + gradient * gradient;
        squares[at] = sum;
        weights[at] -= (rate * gradient) / Math.sqrt(sum);
      }
      slots[id] = -1;
    }
    gradients.fill(0, 0, touched.length * width);
  }

  private sumGradients(
    { ids, offsets }: Bags,
    dInput: Float32Array,
    { stride, column, sharesFirstBag }: Place,
  ): number[] {
    const { width, slots } = this;
    if (this.gradients.length < ids.length * width)
      this.gradients = new Float32Array(ids.length * width);
    const dShared = new Float32Array(width);
    if (sharesFirstBag) {
      for (let from = column; from < dInput.length; from += stride)
        add(dShared, 0, dInput, from, width);
    }
    const touched: number[] = [];
    for (let bag = 0; bag < offsets.length - 1; bag++) {
      const row = sharesFirstBag ? bag - 1 : bag;
      const [source, from] = row < 0 ? [dShared, 0] : [dInput, row * stride + column];
      for (let at = offsets[bag]; at < offsets[bag + 1]; at++) {
        const id = ids[at];
        if (slots[id] < 0) slots[id] = (touched.push(id) - 1) * width;
        add(this.gradients, slots[id], source, from, width);
      }
    }
    return touched;
  }
}
