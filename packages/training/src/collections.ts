export function groupBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The item with the most merit; of equals, the first. */
export function bestBy<Item>(items: readonly Item[], meritOf: (item: Item) => number): Item {
  const merits = items.map(meritOf);
  return items[merits.indexOf(Math.max(...merits))];
}

/** The groups of `groupBy`, largest first. */
export function commonest<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): [Key, Item[]][] {
  return [...groupBy(items, keyOf)].sort((one, other) => other[1].length - one[1].length);
}
