/** A binary heap that gives up its least item first. */
export class Heap<Item> {
  private readonly items: Item[] = [];

  constructor(private readonly isLess: (left: Item, right: Item) => boolean) {}

  push(item: Item): void {
    const { items } = this;
    let at = items.length;
    while (at > 0 && this.isLess(item, items[(at - 1) >> 1])) {
      items[at] = items[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    items[at] = item;
  }

  pop(): Item | undefined {
    const { items } = this;
    const last = items.pop();
    if (last === undefined || items.length === 0) return last;
    const [least] = items;
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && this.isLess(items[child + 1], items[child])) child++;
      if (!this.isLess(items[child], last)) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = last;
    return least;
  }
}
