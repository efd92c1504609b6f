import type { SentenceRecord, Token } from '@semrole/core';

/** What `predict` can discard. A layer takes those that rest on it along. */
export const LAYERS = ['tokens', 'trees', 'predicates', 'frames'] as const;

export type Layer = (typeof LAYERS)[number];

function withoutSyntax(token: Token): Token {
  const bare = { ...token };
  for (const field of ['lemma', 'upos', 'xpos', 'head', 'deprel'])
    Reflect.deleteProperty(bare, field);
  return bare;
}

/** A copy of the record without the given layers, and without the error of an earlier run. */
export function discardLayers(record: SentenceRecord, layers: readonly Layer[]): SentenceRecord {
  const kept = { ...record };
  delete kept.error;
  if (layers.includes('tokens')) delete kept.tokens;
  if (layers.includes('tokens') || layers.includes('predicates')) delete kept.propositions;
  if (layers.includes('trees')) kept.tokens &&= kept.tokens.map(withoutSyntax);
  if (layers.includes('frames') && kept.propositions) {
    // A corpus's predicate lemma is its frame file's name, which gives the frame away.
    kept.propositions = kept.propositions.map((proposition) => ({
      ...proposition,
      frame: undefined,
      predicate: { ...proposition.predicate, lemma: undefined },
    }));
  }
  return kept;
}
