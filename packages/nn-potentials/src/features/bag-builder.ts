import { mixHash } from '@semrole/core';
import type { FeatureBags } from '../problem.js';

/** Collects features as integers. One builder is used again and again, so it seldom allocates. */
export class BagBuilder {
  private keys = new Int32Array(1024);
  private length = 0;
  private offsets = [0];

  add(template: number, value: number): void {
    if (this.length === this.keys.length) {
      const grown = new Int32Array(2 * this.length);
      grown.set(this.keys);
      this.keys = grown;
    }
    this.keys[this.length++] = mixHash(template, value);
  }

  endBag(): void {
    this.offsets.push(this.length);
  }

  /** The bags so far. The builder is then empty. */
  take(): FeatureBags {
    const bags = { keys: this.keys.slice(0, this.length), offsets: Int32Array.from(this.offsets) };
    this.length = 0;
    this.offsets = [0];
    return bags;
  }
}
