// A treebank has the words "zu" and "dem" where the text has "zum". A token must be a slice of its
// text, so each word gets a share of the letters, "zu" and "m", and keeps its own in `fullForm`.
import { countsOf, type Sentence, type Token } from '@semrole/core';
import { folded } from './gaps.js';

const MOST_WORDS = 5;

/** A contraction's shares, joined with `|`, and its words. */
export type Contraction = [shares: string, words: string[]];

function firstShare(written: string, [word, ...later]: readonly string[]): number {
  if (written.startsWith(word)) return word.length;
  if (written.endsWith(later.join(''))) return written.length - later.join('').length;
  return word.split('').findIndex((letter, at) => letter !== written[at]);
}

/** Cuts a contraction into one piece for each of its words; undefined if it has too few letters. */
export function shareOut(written: string, words: readonly string[]): string[] | undefined {
  if (written.length < words.length) return undefined;
  if (words.length === 1) return [written];
  const wanted = firstShare(folded(written), words.map(folded));
  const length = Math.min(Math.max(wanted, 1), written.length - words.length + 1);
  return [written.slice(0, length), ...(shareOut(written.slice(length), words.slice(1)) ?? [])];
}

function keyOf(tokens: readonly Token[]): string {
  return folded(tokens.map(({ text }) => text).join('|'));
}

/** Each run of tokens that share one written word. */
function sharedWords(tokens: readonly Token[]): Token[][] {
  const runs: Token[][] = [];
  tokens.forEach((token, index) => {
    const previous = index > 0 ? tokens[index - 1] : undefined;
    const pair = `${previous?.text.at(-1)}${token.text[0]}`;
    const isSameWord = previous?.end === token.start && /^[\p{L}\p{M}]+$/u.test(pair);
    if (isSameWord) runs[runs.length - 1].push(token);
    else runs.push([token]);
  });
  return runs.filter(({ length }) => length > 1 && length <= MOST_WORDS);
}

/** The commonest reading of each contraction whose shares are not its words. */
export function learnContractions(sentences: readonly Sentence[]): Contraction[] {
  const seen = sentences
    .flatMap(({ tokens }) => sharedWords(tokens))
    .filter((run) => run.some(({ fullForm }) => fullForm !== undefined))
    .map((run) => [keyOf(run), run.map(({ text, fullForm = text }) => fullForm.toLowerCase())]);
  const rarestFirst = countsOf(seen.map((each) => JSON.stringify(each))).reverse();
  return [...new Map(rarestFirst.map(([each]) => JSON.parse(each) as Contraction))];
}

/** Gives the shares of known contractions their `fullForm`. */
export function spellOut(tokens: Token[], contractions: ReadonlyMap<string, string[]>): Token[] {
  for (const run of sharedWords(tokens)) {
    contractions.get(keyOf(run))?.forEach((word, index) => {
      const token = run[index];
      if (folded(word) === folded(token.text)) return;
      const isCapitalised = /^\p{Lu}/u.test(token.text);
      token.fullForm = isCapitalised ? word[0].toUpperCase() + word.slice(1) : word;
    });
  }
  return tokens;
}
