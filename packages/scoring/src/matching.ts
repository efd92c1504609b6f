export interface Matching<Item> {
  pairs: [gold: Item, system: Item][];
  missed: Item[];
  excess: Item[];
}

export type Side = 'gold' | 'system';

/** Pairs items with equal keys, in order. No item is used twice. */
export function matchByKey<Item>(
  gold: readonly Item[],
  system: readonly Item[],
  keyOf: (item: Item, side: Side) => string,
): Matching<Item> {
  const waiting = new Map<string, number[]>();
  for (let index = system.length - 1; index >= 0; index--) {
    const key = keyOf(system[index], 'system');
    if (!waiting.get(key)?.push(index)) waiting.set(key, [index]);
  }
  const pairs: [Item, Item][] = [];
  const missed: Item[] = [];
  const taken = new Set<number>();
  for (const item of gold) {
    const index = waiting.get(keyOf(item, 'gold'))?.pop();
    if (index === undefined) {
      missed.push(item);
    } else {
      pairs.push([item, system[index]]);
      taken.add(index);
    }
  }
  return { pairs, missed, excess: system.filter((_, index) => !taken.has(index)) };
}
