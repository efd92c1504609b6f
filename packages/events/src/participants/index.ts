import type { Participant, ProseRecord, Span } from '@semrole/core';
import type { Words } from '@semrole/lang-en';
import { namesIn } from '@semrole/lang-en/names';
import { phraseOf } from '../phrases.js';

/** Where a place in the record's text lies in its document. */
function documentOffset({ offset = 0, sourceMap }: ProseRecord, index: number): number {
  const [from, at] = sourceMap?.findLast(([anchor]) => anchor <= index) ?? [0, offset];
  return at + index - from;
}

/**
 * Who or what a role names. A pronoun or a short name gives way to its token's `referent`, and a
 * clause or a pronoun without one names nobody. `spans` are the role's pieces, without its marker.
 */
export function participantsOf(
  record: ProseRecord,
  words: Words,
  spans: readonly Span[],
): Participant[] {
  // A later piece is an aside, or the rest of a clause, unless it goes on with a list.
  const names = spans
    .filter(([start], piece) => piece === 0 || /^(?:and|or)$/i.test(words.tokens[start].text))
    .flatMap((piece) => namesIn(words, piece));
  const participants = names.flatMap(({ kind, span }): Participant[] => {
    const referent =
      kind !== 'common' && words.tokens.slice(...span).find((token) => token.referent)?.referent;
    if (referent) return referent.members ?? [referent];
    if (kind === 'pronoun') return [];
    const { text, start } = phraseOf(words.tokens, [span]);
    return [{ name: text, offset: documentOffset(record, start), confidence: 1 }];
  });
  return participants.filter(
    ({ name }, index) => participants.findIndex((other) => other.name === name) === index,
  );
}
