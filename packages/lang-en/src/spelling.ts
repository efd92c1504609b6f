/** What keyboards, word processors and scanners put in place of an apostrophe. */
const APOSTROPHE = /[’‘‛ʼ`´′＇]/g;
const PLAIN = /^[ -&(-_a-~]*$/;
const LETTER = /\p{L}/u;
/** Soft hyphens, joiners, spaces of no width and marks of direction. */
const INVISIBLE = /\p{Cf}/gu;
const LIGATURE_OR_WIDE_LETTER = /[\ufb00-\ufb06\uff21-\uff3a\uff41-\uff5a]/g;
const DROPPED_G = /(?<=\p{L}{2})(?:in|IN)'$/u;

/** A token as a dictionary spells it: "ﬁlled" is "filled", "n`t" is "n't", "cookin'" is "cooking". */
export function standardSpelling(word: string): string {
  if (PLAIN.test(word) || !LETTER.test(word)) return word;
  return word
    .replace(INVISIBLE, '')
    .replace(LIGATURE_OR_WIDE_LETTER, (letter) => letter.normalize('NFKC'))
    .replace(APOSTROPHE, "'")
    .replace(DROPPED_G, (ending) => (ending === "IN'" ? 'ING' : 'ing'));
}
