import type { SoftArcs, Span } from '@semrole/core';

/** That a word is the predicate's child, parent, sibling, grandchild, grandparent or uncle. */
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
    const [self, child, parent, sibling, grandchild, grandparent, uncle] = [-1, 0, 1, 2, 3, 4, 5];
    const { offsets, heads, probabilities } = this.arcs;
    const share = (word: number, kin: number): number =>
      kin === self ? Number(word === predicate) : out[word * KINSHIPS + kin];
    for (const [from, to] of [
      [self, parent],
      [parent, grandparent],
    ]) {
      for (let word = 0; word < this.length; word++) {
        const weight = share(word, from);
        for (let arc = offsets[word]; weight > 0 && arc < offsets[word + 1]; arc++) {
          out[heads[arc] * KINSHIPS + to] += weight * probabilities[arc];
        }
      }
    }
    for (const [from, to] of [
      [self, child],
      [child, grandchild],
      [parent, sibling],
      [grandparent, uncle],
    ]) {
      for (let word = 0; word < this.length; word++) {
        for (let arc = offsets[word]; arc < offsets[word + 1]; arc++) {
          out[word * KINSHIPS + to] += probabilities[arc] * share(heads[arc], from);
        }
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
