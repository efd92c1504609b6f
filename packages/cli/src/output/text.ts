import { locateErrors, type SemroleError } from '@semrole/core';
import { withinTextLimit } from '@semrole/pipeline/inference';
import type { Labelled, OutputWriter } from './writers.js';

/** In characters. A batch is given in parts beyond it, as one string could not hold every batch. */
const LONG_PIECE = 2 ** 20;

/** The text of each batch as soon as it comes. Nothing is given before the first one. */
export async function* textOf(
  batches: Iterable<readonly Labelled[]> | AsyncIterable<readonly Labelled[]>,
  writer: OutputWriter,
  onFailure?: (failure: SemroleError) => void,
): AsyncGenerator<string> {
  const write = (labelled: Labelled): string => {
    const text = locateErrors(labelled.location, () => writer.write(labelled));
    if (labelled.failure) onFailure?.(labelled.failure);
    return text;
  };
  let piece = writer.head ?? '';
  for await (const batch of batches) {
    for (const [index, labelled] of batch.entries()) {
      piece += withinTextLimit(labelled, write);
      if (piece === '' || (piece.length < LONG_PIECE && index < batch.length - 1)) continue;
      yield piece;
      piece = '';
    }
  }
  yield piece + writer.end();
}
