/** Each distinct item with its count: the most frequent first, then in order of appearance. */
export function countsOf<Item>(items: readonly Item[]): [item: Item, count: number][] {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1]);
}
