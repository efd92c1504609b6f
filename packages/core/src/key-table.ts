/** Maps distinct 32-bit keys to their positions in `keys`, by open addressing. */
export class KeyTable {
  /** Pairs of key and position + 1, so that a look-up touches one cache line. */
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(readonly keys: Int32Array) {
    const bits = Math.max(2, Math.ceil(Math.log2(keys.length * 1.5 + 1)));
    this.shift = 32 - bits;
    this.slots = new Int32Array(2 << bits);
    for (let position = 0; position < keys.length; position++) {
      const slot = this.slotOf(keys[position]);
      this.slots[slot] = keys[position];
      this.slots[slot + 1] = position + 1;
    }
  }

  /** The key's position, or -1. */
  find(key: number): number {
    return this.slots[this.slotOf(key) + 1] - 1;
  }

  private slotOf(key: number): number {
    const { slots } = this;
    let slot = (Math.imul(key, 0x9e3779b1) >>> this.shift) << 1;
    while (slots[slot + 1] !== 0 && slots[slot] !== key) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }
}
