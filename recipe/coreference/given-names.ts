import type { WordVectors } from '@semrole/core';
import { TITLES, type Gender } from '@semrole/lang-en/names';
import type { AnnotatedText } from './corpora/annotated.js';
import { fitLogistic, logistic } from './logistic.js';

const FULL_NAME = /^(\p{Lu}\p{Ll}+) (?:\S+ )?(\p{Lu}\p{Ll}+)$/u;
const COMMON_WORDS = 6000;
/** A name that goes with both pronouns, such as Alex, is left out. */
const SURE = 0.9;
/** The vectors of some occupations lie near those of names, and must not pass a gender on. */
const LIKE_A_NOUN = /(?:ists?|ians?|[eo]rs?|ess|m[ae]n|ants?|ents?|ing|ed|ies)$/;

/** GAP has these before a surname, where a given name would stand. */
const RANKS =
  /^(?:general|major|private|marshal|commander|chief|master|doc|dean|count|saint|st|sheriff|agent|lord|lady)$/;

/** For each first and last word of GAP's full names, how often it stood for a he, a she, or last. */
function countNames(
  passages: readonly AnnotatedText[],
): Map<string, Record<Gender | 'last', number>> {
  const counts = new Map<string, Record<Gender | 'last', number>>();
  const count = (name: string, as: Gender | 'last'): void => {
    const own = counts.get(name.toLowerCase()) ?? { he: 0, she: 0, last: 0 };
    own[as]++;
    counts.set(name.toLowerCase(), own);
  };
  for (const { text, mentions } of passages) {
    const [pronoun, ...names] = mentions.map(({ start, end }) => text.slice(start, end));
    // Both of a passage's names have the pronoun's gender.
    const gender = /^(?:she|her)/i.test(pronoun) ? 'she' : 'he';
    for (const [, given, last] of names.flatMap((name) => [FULL_NAME.exec(name) ?? []])) {
      if (!given) continue;
      count(given, gender);
      count(last, 'last');
    }
  }
  return counts;
}

/** Given names that go with one pronoun: those that GAP has, and the words whose vectors are like theirs. */
export function learnGivenNames(
  passages: readonly AnnotatedText[],
  vectors: WordVectors,
): Map<string, Gender> {
  const counts = countNames(passages);
  const inputOf = (word: string): number[] => [1, ...(vectors.vector(word) ?? [])];
  const known = vectors.words.filter((word, rank) => rank < COMMON_WORDS || counts.has(word));
  const isGiven = (word: string): boolean => {
    const { he = 0, she = 0, last = 0 } = counts.get(word) ?? {};
    return he + she > last;
  };
  const isHers = (word: string): boolean =>
    (counts.get(word)?.she ?? 0) > (counts.get(word)?.he ?? 0);
  const given = known.filter(isGiven);
  const nameWeights = fitLogistic(known.map(inputOf), known.map(isGiven));
  const genderWeights = fitLogistic(given.map(inputOf), given.map(isHers));

  const plain = new Set(passages.flatMap(({ text }) => text.match(/(?<= )\p{Ll}+\b/gu) ?? []));
  for (const word of given) if (logistic(nameWeights, inputOf(word)) > 0.5) plain.delete(word);
  const names = new Map<string, Gender>();
  for (const word of vectors.words) {
    const input = inputOf(word);
    if (!/^\p{Ll}{3,}$/u.test(word) || plain.has(word) || TITLES.has(word) || RANKS.test(word))
      continue;
    if (!isGiven(word) && LIKE_A_NOUN.test(word)) continue;
    if (logistic(nameWeights, input) < (isGiven(word) ? 0.1 : 0.6)) continue;
    // The vector's guess counts as two sightings.
    const { he = 0, she = 0 } = counts.get(word) ?? {};
    const hers = (she + 2 * logistic(genderWeights, input)) / (he + she + 2);
    if (Math.max(hers, 1 - hers) >= SURE) names.set(word, hers > 0.5 ? 'she' : 'he');
  }
  return names;
}
