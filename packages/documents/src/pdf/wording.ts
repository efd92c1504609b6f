import { MARKER, type Line } from './lines.js';

/* What a line's own words show of its place in a paragraph. */

export const FINISHED = /(?:[.!?]["”’')\]]{0,2}|:)$/;
export const NEEDS_MORE = /(?:[,‐\u00ad-]|\b(?:the|an?|of|in|to|for|with|by|that|is|are|and|or))$/;
export const ITEM_END = /(?:[.:;]|[;,] (?:and|or))$/;

export function opensItem(text: string): boolean {
  const [first] = text.split(' ', 1);
  return first !== text && MARKER.test(first) && !/^(?:[A-Z]\.|[&=+<>/"“(%$])$/.test(first);
}

/** Whether a line starts in the middle of a sentence. */
export function goesOn({ text }: Line): boolean {
  return /^\p{Ll}/u.test(text) && !opensItem(text);
}
