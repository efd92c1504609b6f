import { hashText, mixHash } from '@semrole/core';

/** Only this many characters at each end of a word are looked at. */
const KEPT_AT_EACH_END = 24;

const TREEBANK_ESCAPES = new Map([
  ['``', '"'],
  ["''", '"'],
  ['`', "'"],
  ['-LRB-', '('],
  ['-RRB-', ')'],
  ['-LSB-', '['],
  ['-RSB-', ']'],
  ['-LCB-', '{'],
  ['-RCB-', '}'],
]);

/** One spelling for typographic variants: curly quotes, dashes, ligatures, Penn Treebank escapes. */
export function plainSpelling(word: string): string {
  const short =
    word.length > 2 * KEPT_AT_EACH_END
      ? word.slice(0, KEPT_AT_EACH_END) + word.slice(-KEPT_AT_EACH_END)
      : word;
  const plain = /^[ -~]*$/.test(short)
    ? short
    : short
        .replace(/[‘’‚‛ʼ´′]/g, "'")
        .replace(/[“”„‟«»″]/g, '"')
        .replace(/[‐‑‒–−]/g, '-')
        .replace(/[—―]/g, '--')
        .normalize('NFKC');
  return TREEBANK_ESCAPES.get(plain.toUpperCase()) ?? plain;
}

/** 0 for `word`, 1 for `Word`, 2 for `WORD`. */
export function letterCase(word: string): number {
  if (!/^\p{Lu}/u.test(word)) return 0;
  return word.length > 1 && word === word.toUpperCase() ? 2 : 1;
}

/** `McDonald's` is `XxXxx'x`: letters and digits by kind, with runs cut to two. */
function shapeOf(word: string): string {
  return word
    .replace(/\p{Lu}/gu, 'X')
    .replace(/(?!X)[\p{L}\p{M}]/gu, 'x')
    .replace(/\p{N}/gu, '0')
    .replace(/(.)\1{2,}/gu, '$1$1');
}

/** Keys for a word, its prefixes and suffixes, its shape, its cluster and that cluster's top. */
export function featureKeys(word: string, cluster: string): number[] {
  const folded = word.toLowerCase().replace(/\d/g, '0');
  return [
    folded,
    folded.slice(0, 2),
    folded.slice(0, 3),
    folded.slice(-1),
    folded.slice(-2),
    folded.slice(-3),
    folded.slice(-4),
    shapeOf(word),
    cluster,
    cluster.slice(0, 6),
  ].map(featureKey);
}

export function featureKey(value: string, slot: number): number {
  return mixHash(hashText(value), slot);
}
