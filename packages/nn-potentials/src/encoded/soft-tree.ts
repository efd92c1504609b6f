import type { SoftArcs, Span } from '@semrole/core';

/** What a word may be to the predicate. */
const [CHILD, PARENT, SIBLING, GRANDCHILD, GRANDPARENT, UNCLE] = [0, 1, 2, 3, 4, 5];
export const KINSHIPS = 6;
/** Keeps a span's head defined when all its words seem to hang inside it. */
const LEAST_HEAD_WEIGHT = 0.001;

function clamp(value: number): number {
  return value < 0 ? 0 : value > 1 ? 1 : value;
}

/** What the arcs' probabilities say of words and spans, so that one wrong arc does little harm. */
export class SoftTree {
  readonly length: number;

  constructor(private readonly arcs: SoftArcs) {
    this.length = arcs.offsets.length - 1;
  }

  /** Fills `out`, which is words × {@link KINSHIPS}. */
  kinships(predicate: number, out: Float32Array): void {
    const { offsets, heads, probabilities } = this.arcs;
    for (let arc = offsets[predicate]; arc < offsets[predicate + 1]; arc++) {
      const parent = heads[arc];
      out[parent * KINSHIPS + PARENT] = probabilities[arc];
      for (let next = offsets[parent]; next < offsets[parent + 1]; next++) {
        out[heads[next] * KINSHIPS + GRANDPARENT] += probabilities[arc] * probabilities[next];
      }
    }
    for (let word = 0, arc = 0; word < this.length; word++) {
      for (; arc < offsets[word + 1]; arc++) {
        if (heads[arc] === predicate) out[word * KINSHIPS + CHILD] = probabilities[arc];
      }
    }
    for (let word = 0, arc = 0; word < this.length; word++) {
      for (const own = word * KINSHIPS; arc < offsets[word + 1]; arc++) {
        const head = heads[arc] * KINSHIPS;
        out[own + GRANDCHILD] += probabilities[arc] * out[head + CHILD];
        out[own + SIBLING] += probabilities[arc] * out[head + PARENT];
        out[own + UNCLE] += probabilities[arc] * out[head + GRANDPARENT];
      }
    }
  }

  /**
   * Adds to `out[first · words + last]` the weighted sum of four measures of that span: whether it
   * has a second and a third head, and whether it cuts off a first and a second dependent.
   */
  addShapes(weights: Float32Array, out: Float32Array): void {
    const { length } = this;
    const { offsets, heads, probabilities } = this.arcs;
    const arriving = new Float64Array(length);
    heads.forEach((head, arc) => (arriving[head] += probabilities[arc]));
    // For each word, its arcs in either direction with the words from `first` up to it.
    const linked = new Float64Array(length);
    const rightward: [word: number, probability: number][][] = Array.from(arriving, () => []);
    for (let word = 0; word < length; word++) {
      for (let arc = offsets[word]; arc < offsets[word + 1]; arc++) {
        rightward[Math.min(word, heads[arc])].push([
          Math.max(word, heads[arc]),
          probabilities[arc],
        ]);
      }
    }
    for (let first = length - 1; first >= 0; first--) {
      for (const [word, probability] of rightward[first]) linked[word] += probability;
      for (let last = first, inside = 0, into = 0; last < length; last++) {
        inside += linked[last];
        into += arriving[last];
        const extraHeads = last - first - inside;
        const cut = into - inside;
        out[first * length + last] +=
          weights[0] * clamp(extraHeads) +
          weights[1] * clamp(extraHeads - 1) +
          weights[2] * clamp(cut) +
          weights[3] * clamp(cut - 1);
      }
    }
  }

  /** Each word's share in heading the span, written to its place in `out`. */
  headShares([start, end]: Span, out: Float32Array): void {
    const { offsets, heads, probabilities } = this.arcs;
    let total = 0;
    for (let word = start; word < end; word++) {
      let outside = 1 + LEAST_HEAD_WEIGHT;
      for (let arc = offsets[word]; arc < offsets[word + 1]; arc++) {
        if (start <= heads[arc] && heads[arc] < end) outside -= probabilities[arc];
      }
      total += out[word] = outside;
    }
    for (let word = start; word < end; word++) out[word] /= total;
  }
}
