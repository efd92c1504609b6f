import type { SoftArcs, Span } from '@semrole/core';

/** What a word may be to the predicate. */
const CHILD = 0;
const PARENT = 1;
const SIBLING = 2;
const GRANDCHILD = 3;
const GRANDPARENT = 4;
const UNCLE = 5;
export const KINSHIPS = 6;
/** How many measures of a span's shape there are. */
export const SHAPES = 4;
/** A kinship that is less likely is not followed further. */
const NEGLIGIBLE = 0.01;
/** Keeps a span's head defined when all its words seem to hang inside it. */
const LEAST_HEAD_WEIGHT = 0.001;

function clamp(value: number): number {
  return value < 0 ? 0 : value > 1 ? 1 : value;
}

/** The same arcs, listed by their heads. `heads` then has the dependents. */
function reversed({ offsets, heads, probabilities }: SoftArcs): SoftArcs {
  const starts = offsets.map(() => 0);
  for (const head of heads) starts[head + 1]++;
  for (let word = 1; word < starts.length; word++) starts[word] += starts[word - 1];
  const down = {
    offsets: starts.slice(),
    heads: heads.slice(),
    probabilities: probabilities.slice(),
  };
  for (let word = 0, arc = 0; arc < heads.length; arc++) {
    while (arc === offsets[word + 1]) word++;
    const place = starts[heads[arc]]++;
    down.heads[place] = word;
    down.probabilities[place] = probabilities[arc];
  }
  return down;
}

/** Adds `weight` times the probability of each of the word's arcs to the kinship of its other end. */
function spread(
  { offsets, heads, probabilities }: SoftArcs,
  word: number,
  weight: number,
  kinship: number,
  out: Float32Array,
): void {
  for (let arc = offsets[word]; arc < offsets[word + 1]; arc++) {
    out[heads[arc] * KINSHIPS + kinship] += weight * probabilities[arc];
  }
}

/** What the arcs' probabilities say of words and spans, so that one wrong arc does little harm. */
export class SoftTree {
  readonly length: number;
  private readonly down: SoftArcs;

  constructor(private readonly up: SoftArcs) {
    this.length = up.offsets.length - 1;
    this.down = reversed(up);
  }

  /** Fills `out`, which is words × {@link KINSHIPS}. */
  kinships(predicate: number, out: Float32Array): void {
    const { up, down } = this;
    spread(up, predicate, 1, PARENT, out);
    spread(down, predicate, 1, CHILD, out);
    for (let arc = up.offsets[predicate]; arc < up.offsets[predicate + 1]; arc++) {
      if (up.probabilities[arc] < NEGLIGIBLE) continue;
      spread(up, up.heads[arc], up.probabilities[arc], GRANDPARENT, out);
      spread(down, up.heads[arc], up.probabilities[arc], SIBLING, out);
    }
    for (let arc = down.offsets[predicate]; arc < down.offsets[predicate + 1]; arc++) {
      if (down.probabilities[arc] < NEGLIGIBLE) continue;
      spread(down, down.heads[arc], down.probabilities[arc], GRANDCHILD, out);
    }
    for (let word = 0; word < this.length; word++) {
      const weight = out[word * KINSHIPS + GRANDPARENT];
      if (weight >= NEGLIGIBLE) spread(down, word, weight, UNCLE, out);
    }
  }

  /**
   * Adds to `out[first · words + last]` the weighted sum of four measures of that span: whether it
   * has a second and a third head, and whether it cuts off a first and a second dependent.
   */
  addShapes(weights: Float32Array, out: Float32Array): void {
    const { up, down, length } = this;
    const arriving = new Float64Array(length);
    up.heads.forEach((head, arc) => (arriving[head] += up.probabilities[arc]));
    // For each word, its arcs in either direction with the words from `first` up to it.
    const linked = new Float64Array(length);
    for (let first = length - 1; first >= 0; first--) {
      for (const { offsets, heads, probabilities } of [up, down]) {
        for (let arc = offsets[first]; arc < offsets[first + 1]; arc++) {
          if (heads[arc] > first) linked[heads[arc]] += probabilities[arc];
        }
      }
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
    const { offsets, heads, probabilities } = this.up;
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
