export type Direction = 'ltr' | 'rtl';

const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** A text's direction, by most of the words. `dir="auto"` goes by the first, which may be a foreign name. */
export function directionOf(text: string): Direction {
  if (!RIGHT_TO_LEFT.test(text)) return 'ltr';
  const words = text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  return 2 * words.filter((word) => RIGHT_TO_LEFT.test(word)).length >= words.length
    ? 'rtl'
    : 'ltr';
}
