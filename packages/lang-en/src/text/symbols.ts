import { anyOf, matchEnd, runEnd } from './scanning.js';

export const EMOTICON = /(?:[:;=]-?[()]|[:;]-?[DPp]|\^_{0,3}\^|<3|(?<!\S):\/)(?![\p{L}\p{N}/])/uy;

const SYMBOL_GROUP = anyOf(
  'u',
  EMOTICON,
  // '90s, .45 and @name, at the start of a word.
  /(?<![\p{L}\p{N}.])(?:['’]\d\ds?(?![\p{L}\p{N}'’])|\.\d{1,64}|@[A-Za-z_]\w{0,63})/u,
  // Words that have lost their start: 'em, 'cause, rock 'n' roll.
  /(?<![^\s"“(])['’‘](?:[Ee]m|[Tt](?:ill?|is|was)|[Cc](?:ause|uz|os)|[Bb]out|n['’]?)(?![\p{L}\p{N}'’])/u,
  /''|``|’’|‘’|[-=]{1,8}>|<-{1,8}|[<>]=/u,
  /\p{Regional_Indicator}{2}/u,
);

/** Marks that make one token however often they are repeated: "?!", "...", "--", "***". */
const RUNS = ['.!?…', '-=', '*~', '_', '+', '#', '<', '>', '$', ','];

/** What continues a grapheme cluster: accents, skin tones, flag tags and joined emoji. */
const CLUSTER_TAIL =
  /[\p{Grapheme_Extend}\p{Mc}\p{Emoji_Modifier}]{1,256}|\u200d\p{Extended_Pictographic}?/uy;

function repeatedEnd(text: string, start: number): number {
  const marks = RUNS.find((run) => run.includes(text[start])) ?? '';
  let end = start;
  while (end < text.length && marks.includes(text[end])) end++;
  return end;
}

/** The end of the punctuation or symbol at `start`, which is at least one character. */
export function symbolEnd(text: string, start: number): number {
  const groupEnd = matchEnd(SYMBOL_GROUP, text, start);
  if (groupEnd > start) return groupEnd;
  const width = (text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1;
  return Math.max(start + width, repeatedEnd(text, start));
}

/** Moves a token's end forward so that it does not cut a grapheme cluster. */
export function clusterEnd(text: string, end: number): number {
  return text.charCodeAt(end) < 0x300 ? end : runEnd(CLUSTER_TAIL, text, end);
}
