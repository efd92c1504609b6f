import { failureOf, parseRecord, withoutTree, type SentenceRecord } from '@semrole/core';

/** What `predict` can discard. A layer takes those that rest on it along. */
export const LAYERS = ['tokens', 'trees', 'predicates', 'frames'] as const;

export type Layer = (typeof LAYERS)[number];

/** Checks a record, but not a tree that is about to be discarded. */
export function parseInput(input: unknown, layers: readonly Layer[] = []): SentenceRecord {
  const isTreeKept = !layers.includes('trees') && !layers.includes('tokens');
  return parseRecord(isTreeKept ? input : withoutTree(input));
}

/** A copy of the record without the given layers, and without the error of an earlier run. */
export function discardLayers(record: SentenceRecord, layers: readonly Layer[]): SentenceRecord {
  const kept = { ...(layers.includes('trees') ? withoutTree(record) : record) };
  if (failureOf(kept)) {
    delete kept.error;
    // The tokens of a sentence far past the limit were left out.
    if (kept.tokens?.length === 0) delete kept.tokens;
  }
  if (layers.includes('tokens')) delete kept.tokens;
  if (layers.includes('tokens') || layers.includes('predicates')) delete kept.propositions;
  if (layers.includes('frames') && kept.propositions) {
    // A corpus's predicate lemma is its frame file's name, which gives the frame away.
    kept.propositions = kept.propositions.map((proposition) => ({
      ...proposition,
      frame: undefined,
      meaning: undefined,
      predicate: { ...proposition.predicate, lemma: undefined },
    }));
  }
  return kept;
}
