// Records are labelled in pieces, whose tokens are counted anew. This moves layers between the counts.
import type { Argument, Proposition, Sentence, SentenceRecord, Span } from '@semrole/core';

type Layers = Pick<SentenceRecord, 'tokens' | 'propositions'>;

/** The same layers with each token index at its new place, and so many characters further on. */
export function moved(
  { tokens, propositions }: Layers,
  placeOf: (token: number) => number,
  characters = 0,
): Layers {
  const span = ([start, end]: Span): Span => [placeOf(start), placeOf(end - 1) + 1];
  const place = <Item extends Pick<Argument, 'start' | 'end'> & { head?: number | null }>(
    item: Item,
  ): Item => ({
    ...item,
    ...(item.start !== undefined && { start: item.start + characters }),
    ...(item.end !== undefined && { end: item.end + characters }),
    ...(typeof item.head === 'number' && { head: placeOf(item.head) }),
  });
  const withRoles = <Reading extends Pick<Proposition, 'arguments'>>(
    reading: Reading,
  ): Reading => ({
    ...reading,
    ...(reading.arguments && {
      arguments: reading.arguments.map((each) => ({ ...place(each), span: span(each.span) })),
    }),
  });
  return {
    tokens: tokens?.map(place),
    propositions: propositions?.map((each) => {
      const { predicate, alternatives } = each;
      const [token, spans] = [placeOf(predicate.token), predicate.spans.map(span)];
      return {
        ...withRoles(each),
        predicate: { ...predicate, token, spans },
        ...(alternatives && { alternatives: alternatives.map(withRoles) }),
      };
    }),
  };
}

/**
 * The record without its tokens of white space, which spaCy makes and no network was trained on.
 * One that a given arc or span points at stays. `places` has the old index of each token that is left.
 */
export function withoutBlanks(record: SentenceRecord): {
  words: SentenceRecord;
  places?: number[];
} {
  const { tokens = [] } = record;
  const isWord = tokens.map(({ text }) => text.trim() !== '');
  if (!isWord.includes(false) || !isWord.includes(true)) return { words: record };
  moved(record, (token) => Number((isWord[token] = true)));
  const places = [...tokens.keys()].filter((token) => isWord[token]);
  const newPlaces = new Map(places.map((old, token) => [old, token]));
  const kept = { ...record, tokens: places.map((old) => tokens[old]) };
  return { words: { ...record, ...moved(kept, (old) => newPlaces.get(old) ?? 0) }, places };
}

/** Puts them back, tagged as spaCy does, each under the word before it. */
export function withBlanks(labelled: Sentence, given: SentenceRecord, places: number[]): Sentence {
  const { tokens: words = [], propositions } = moved(labelled, (token) => places[token]);
  let next = 0;
  const tokens = (given.tokens ?? []).map((token, at) => {
    if (places[next] === at) return words[next++];
    const head = places[Math.max(next - 1, 0)];
    const blank = { lemma: token.text, upos: 'SPACE', xpos: '_SP', head, deprel: 'dep' };
    return Object.assign({}, token, blank, token);
  });
  return { ...labelled, tokens, propositions };
}
