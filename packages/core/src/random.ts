/** A seeded generator (Mulberry32). `new Random(other.state)` continues where `other` stands. */
export class Random {
  constructor(public state: number) {}

  /** Uniform in [0, 1). */
  next(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /** Uniform among 0 to `count - 1`. */
  integer(count: number): number {
    return Math.floor(this.next() * count);
  }

  /** Fills `values` uniformly, with mean 0 and the given standard deviation. */
  fill(values: Float32Array, deviation: number): void {
    const width = deviation * Math.sqrt(12);
    for (let index = 0; index < values.length; index++) values[index] = (this.next() - 0.5) * width;
  }

  /** Shuffles in place. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let index = items.length - 1; index > 0; index--) {
      const other = this.integer(index + 1);
      [items[index], items[other]] = [items[other], items[index]];
    }
    return items;
  }
}
