import type { Labeller } from '@semrole/pipeline';
import type { AnnotatedText } from './corpora/annotated.js';

const THIRD_PERSON =
  /^(?:he|him|his|she|hers?|its?|they|them|theirs?|(?:him|her|it|them)sel(?:f|ves))$/i;

/** Whether a referent at `offset` lies in a mention of the chain of the word at `place`. */
export function isRight({ mentions }: AnnotatedText, place: number, offset: number = -1): boolean {
  const [own] = mentions
    .filter(({ start, end }) => start <= place && place < end)
    .sort((one, other) => one.end - one.start - (other.end - other.start));
  return mentions.some(
    ({ chain, start, end }) => chain === own?.chain && start <= offset && offset < end,
  );
}

/** Where the third-person pronouns stand that have an earlier noun in their chain. */
export function resolvable({ text, mentions }: AnnotatedText): Set<number> {
  const pronouns = mentions.filter(({ start, end }) => THIRD_PERSON.test(text.slice(start, end)));
  return new Set(
    pronouns
      .filter(({ chain, start }) =>
        mentions.some((other) => other.chain === chain && other.isNoun && other.start < start),
      )
      .map(({ start }) => start),
  );
}

export interface Score {
  /** How many third-person pronouns got a referent, and the share that got a right one. */
  given: number;
  precision: number;
  /** How many have an earlier noun in their chain, and the share of those that got a right one. */
  resolvable: number;
  recall: number;
  /** The same for the other words that got a referent: "I" and short names. */
  others: { given: number; precision: number };
}

/** Labels raw text, and compares the referents with the chains that people marked. */
export function scoreReferents(labeller: Labeller, texts: readonly AnnotatedText[]): Score {
  const wanted = texts.map(resolvable);
  const all = texts.flatMap((text, at) =>
    labeller.labelText(text.text).flatMap(({ tokens = [], offset = 0 }) =>
      tokens.flatMap(({ text: word, start, referent }) => {
        if (!referent) return [];
        const right = isRight(text, offset + start, referent.offset);
        return {
          isPronoun: THIRD_PERSON.test(word),
          right,
          isFound: right && wanted[at].has(offset + start),
        };
      }),
    ),
  );
  const precisionOf = (own: typeof all): Score['others'] => ({
    given: own.length,
    precision: own.filter(({ right }) => right).length / own.length,
  });
  const total = wanted.reduce((sum, { size }) => sum + size, 0);
  return {
    ...precisionOf(all.filter(({ isPronoun }) => isPronoun)),
    resolvable: total,
    recall: all.filter(({ isFound }) => isFound).length / total,
    others: precisionOf(all.filter(({ isPronoun }) => !isPronoun)),
  };
}
