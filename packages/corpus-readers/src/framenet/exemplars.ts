import type { LocatedRecord } from '@semrole/core';
import type { ParseOptions } from '../formats.js';

type Records = AsyncIterable<LocatedRecord> | Iterable<LocatedRecord>;

/** Copies of one sentence differ in their ids, spaces and quotation marks. */
export function wording({ record }: LocatedRecord): string {
  return record.text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/**
 * A release's exemplars, without a malformed file and without the sentences of `heldOut`: `lu/`
 * repeats the full text with its roles, that of the dev and test documents too. Each is `partial`,
 * whatever format it was kept in.
 */
export async function* usableExemplars(
  exemplars: Records,
  heldOut: Records,
  { onDefect }: Pick<ParseOptions, 'onDefect'>,
): AsyncGenerator<LocatedRecord> {
  const unwanted = new Set<string>();
  for await (const located of heldOut) unwanted.add(wording(located));
  for await (const located of exemplars) {
    if (located.failure?.code === 'BAD_XML') {
      onDefect?.('malformed exemplar file, skipped from its fault on', located.location);
    } else if (unwanted.has(wording(located))) {
      onDefect?.('exemplar that is a dev or test sentence, left out', located.location);
    } else yield { ...located, record: Object.assign(located.record, { partial: true }) };
  }
}
