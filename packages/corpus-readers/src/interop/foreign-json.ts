import type { OffsetUnit, RecordInput } from '@semrole/core';
import { fromAllenNlp, isAllenNlp } from './allennlp-reader.js';
import { fromSpacy, isSpacy } from './spacy-reader.js';
import { fromStanza, isStanza } from './stanza-reader.js';

export type ForeignFormat = 'allennlp' | 'spacy' | 'stanza';

/** Which tool wrote a JSON value. No sound record of semrole's own has any of these shapes. */
export function foreignFormatOf(value: unknown): ForeignFormat | undefined {
  if (isAllenNlp(value)) return 'allennlp';
  if (isSpacy(value)) return 'spacy';
  return isStanza(value) ? 'stanza' : undefined;
}

/**
 * The sentences, at least one, of AllenNLP's output, spaCy's `doc.to_json()` or Stanza's `to_dict()`;
 * undefined for anything else. They are for `parseRecord`, which is left to judge their trees.
 * Each one's `offset` in its document counts in `unit`.
 */
export function fromForeignJson(
  value: unknown,
  unit: OffsetUnit = 'utf16',
): RecordInput[] | undefined {
  if (isAllenNlp(value)) return [fromAllenNlp(value)];
  if (isSpacy(value)) return fromSpacy(value, unit);
  return isStanza(value) ? fromStanza(value, unit) : undefined;
}
