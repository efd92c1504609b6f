import { documentOffset, type Participant, type ProseRecord, type Span } from '@semrole/core';
import type { Words } from '@semrole/lang-en';
import { namesIn, type Name } from '@semrole/lang-en/names';
import { phraseOf } from '../phrases.js';

function bearersOf({ kind, span }: Name, record: ProseRecord, { tokens }: Words): Participant[] {
  const referent =
    kind !== 'common' && tokens.slice(...span).find((token) => token.referent)?.referent;
  if (referent) return referent.members ?? [referent];
  if (kind === 'pronoun') return [];
  const { text, start } = phraseOf(tokens, [span]);
  return [{ name: text, offset: documentOffset(record, start), confidence: 1 }];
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
  const participants: Participant[] = [];
  spans.forEach((piece, index) => {
    if (index > 0 && !/^(?:and|or)$/i.test(words.tokens[piece[0]].text)) return;
    for (const name of namesIn(words, piece)) {
      for (const each of bearersOf(name, record, words)) {
        if (!participants.some((other) => other.name === each.name)) participants.push(each);
      }
    }
  });
  return participants;
}
