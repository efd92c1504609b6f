import { KeyTable, requireTensor, vectorTensor, type Tensors } from '@semrole/core';

const MOST_COUNTED = 0xffff;

/** How often each unit or tag occurred in training, and how often as a predicate. */
export class Rates {
  private readonly table: KeyTable;

  private constructor(
    keys: Int32Array,
    private readonly counts: Uint16Array,
  ) {
    this.table = new KeyTable(keys);
  }

  /** Counts on from `earlier`, if it is given. */
  static collect(events: Iterable<[key: number, isPredicate: boolean]>, earlier?: Rates): Rates {
    const counts = new Map<number, [number, number]>();
    earlier?.table.keys.forEach((key) => counts.set(key, earlier.of(key)));
    for (const [key, isPredicate] of events) {
      const [all, predicates] = counts.get(key) ?? [0, 0];
      if (all < MOST_COUNTED) counts.set(key, [all + 1, predicates + Number(isPredicate)]);
    }
    return new Rates(Int32Array.from(counts.keys()), Uint16Array.from([...counts.values()].flat()));
  }

  static fromTensors(tensors: Tensors): Rates {
    return new Rates(
      requireTensor(tensors, 'rateKeys').data as Int32Array,
      requireTensor(tensors, 'rateCounts').data as Uint16Array,
    );
  }

  toTensors(): Tensors {
    return { rateKeys: vectorTensor(this.table.keys), rateCounts: vectorTensor(this.counts) };
  }

  of(key: number): [all: number, predicates: number] {
    const index = this.table.find(key);
    return index < 0 ? [0, 0] : [this.counts[2 * index], this.counts[2 * index + 1]];
  }
}
