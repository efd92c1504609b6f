/** Where each sequence starts when they are laid end to end, and lastly where they all end. */
export function startsOf(lengths: readonly number[]): number[] {
  const starts = [0];
  lengths.forEach((length, index) => starts.push(starts[index] + length));
  return starts;
}

/**
 * Sequences laid out by time step, longest first, so that one step of them all is one range of
 * rows, with no padding. The rows of a step continue the first rows of the step before.
 *
 *     end to end:  a0 a1 b0 b1 b2 c0      by step:  b0 a0 c0 | b1 a1 | b2
 */
export class TimeSteps {
  /** The first row of each step, and lastly the number of rows. */
  readonly starts: number[] = [0];
  /** For each row by step, its place end to end. */
  readonly places: Int32Array;
  /** For each place end to end, its row by step. */
  readonly rows: Int32Array;

  constructor(lengths: readonly number[]) {
    const firstPlaces = startsOf(lengths);
    this.places = new Int32Array(firstPlaces[lengths.length]);
    this.rows = new Int32Array(this.places.length);
    const longestFirst = [...lengths.keys()].sort((one, other) => lengths[other] - lengths[one]);
    for (let step = 0, row = 0; row < this.places.length; step++) {
      for (const sequence of longestFirst) {
        if (lengths[sequence] <= step) break;
        this.places[row] = firstPlaces[sequence] + step;
        this.rows[this.places[row]] = row++;
      }
      this.starts.push(row);
    }
  }

  /** Reorders values that were given end to end. */
  byStep(values: Int32Array): Int32Array {
    const { places } = this;
    const ordered = new Int32Array(places.length);
    for (let row = 0; row < places.length; row++) ordered[row] = values[places[row]];
    return ordered;
  }
}
