/** Enough rows for the parser's matrix products to run at full speed, and few enough for the cache. */
export const BATCH_TOKENS = 1024;

/** Runs of items whose sizes, in tokens, add up to about one batch. */
export function* batches<Item>(
  items: Iterable<Item>,
  sizeOf: (item: Item) => number,
): Generator<Item[]> {
  let batch: Item[] = [];
  let size = 0;
  for (const item of items) {
    batch.push(item);
    size += sizeOf(item) + 1;
    if (size < BATCH_TOKENS) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
