import {
  ABBREVIATIONS,
  BOUND_PREFIXES,
  CAPITALISED_ABBREVIATIONS,
  LEADING_ABBREVIATIONS,
  MEDIAL_ABBREVIATIONS,
  NUMBER_LABELS,
  NUMBERED_THINGS,
  SENTENCE_OPENERS,
} from './word-lists.js';
import { dropsG } from './apostrophes.js';
import { anyOf, matchEnd, matchesAt, runEnd } from './scanning.js';

/** Letters and digits, with the underscores and invisible characters that can lie between them. */
const LETTERS = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]{0,255}/uy;
const MORE_LETTERS = /(?:(?!\s)[_\p{Cf}]){0,3}[\p{L}\p{N}\p{M}]{1,256}/uy;

const CLITIC = /(?:n['’`]t|['’`](?:s|m|d|ll|re|ve))(?![\p{L}\p{N}\p{M}])/iuy;
const APOSTROPHE = /['’](?=\p{L})/uy;
const HYPHEN = /[-‐‑](?=[\p{L}\p{N}])/uy;

const COMPOUND = anyOf(
  'u',
  // AT&T, b/c, w/o, US$, C++, C#.
  /(?:[A-Z]{1,3}&[A-Z]{1,2}s?|[a-z]&[a-z]|[bl]\/c|w\/o|[Nn]\/[Aa])(?![\p{L}\p{N}])/u,
  /(?:US|[ACU]|NZ|HK)\$|C\+\+|[CF]#|w\/(?=\s)/u,
);

/** U.S, a.m, Ph.D: the last full stop is judged apart. */
const DOTTED_LETTERS = /(?:Ph|[A-Za-z])(?:\.[A-Za-z]){1,8}(?![\p{L}\p{N}])/uy;

const FULL_STOP = /\.(?!\.)/y;
const BEFORE_NUMBER = /\.\s{0,2}\d/y;
const SENTENCE_GOES_ON = /\.(?:\)?[,;:]|\s{1,2}[a-z(])/y;
const AFTER_ET = /(?<=\bet\.?\s{1,2}al)/y;
/** A footnote's number on a word: "abbey²", but not "km²". */
const SUPERSCRIPT_END = /(?<=\p{L}{3})[⁰¹²³⁴-⁹]{1,3}$/u;
const SUPERSCRIPT_BEFORE = /(?<=[⁰¹²³⁴-⁹])/y;
const AFTER_INITIAL = /\.(?:\s{0,2}\p{L}|,)/uy;
const BEFORE_INITIAL = /\. \p{Lu}\./uy;
const BETWEEN_NAMES = /(?<=(\p{Lu}\p{Ll}{1,20})\.?\sI)\.\s(\p{Lu}[\p{L}'’]{1,20})/uy;
const LONGEST_ABBREVIATION = 20;

//  Omar I. Haddad        World War I. Then        Charles I. He        so did I. Ada
function isMiddleInitial(text: string, end: number): boolean {
  BETWEEN_NAMES.lastIndex = end;
  const [, before, after] = BETWEEN_NAMES.exec(text)?.map((word) => word.toLowerCase()) ?? [];
  if (before === undefined || SENTENCE_OPENERS.has(after)) return false;
  return (
    !NUMBERED_THINGS.has(before) && !/^(?:war|act|book|class|title|tier|am|do|was)$/.test(before)
  );
}

/** Whether the full stop at `end` belongs to the word before it. */
function ownsFullStop(word: string, text: string, end: number): boolean {
  const lower = word.toLowerCase();
  if (word.includes('.') || LEADING_ABBREVIATIONS.has(word)) return true;
  if (ABBREVIATIONS.has(lower) || CAPITALISED_ABBREVIATIONS.has(word)) return true;
  if (NUMBER_LABELS.has(lower) && matchesAt(BEFORE_NUMBER, text, end)) return true;
  if (word === 'al' && matchesAt(AFTER_ET, text, end)) return true;
  if (MEDIAL_ABBREVIATIONS.has(lower)) return matchesAt(SENTENCE_GOES_ON, text, end);
  if (word === 'I') return matchesAt(BEFORE_INITIAL, text, end) || isMiddleInitial(text, end);
  return /^\p{Lu}$/u.test(word) && matchesAt(AFTER_INITIAL, text, end);
}

/** Takes in prefixes and inner apostrophes ("re-laid", "O'Hara"), and stops before a clitic. */
function stemEnd(text: string, start: number): number {
  let partStart = start;
  for (;;) {
    const firstEnd = matchEnd(LETTERS, text, partStart);
    if (firstEnd === partStart) return partStart;
    const end = runEnd(MORE_LETTERS, text, firstEnd);
    if (end - 1 > start && matchesAt(CLITIC, text, end - 1)) return end - 1;
    const isJoined = matchesAt(HYPHEN, text, end)
      ? BOUND_PREFIXES.has(text.slice(partStart, end).toLowerCase())
      : matchesAt(APOSTROPHE, text, end) && !matchesAt(CLITIC, text, end);
    if (!isJoined) return end;
    partStart = end + 1;
  }
}

/** The end of the word, clitic or abbreviation at `start`; `start` if there is none. */
export function wordEnd(text: string, start: number): number {
  const fixedEnd = Math.max(matchEnd(CLITIC, text, start), matchEnd(COMPOUND, text, start));
  if (fixedEnd > start) return fixedEnd;
  const end = Math.max(matchEnd(DOTTED_LETTERS, text, start), stemEnd(text, start));
  if (end === start) return start;
  if (dropsG(text, start, end)) return end + 1;
  if (matchesAt(SUPERSCRIPT_BEFORE, text, end)) {
    return start + text.slice(start, end).replace(SUPERSCRIPT_END, '').length;
  }
  const takesStop =
    end - start <= LONGEST_ABBREVIATION &&
    matchesAt(FULL_STOP, text, end) &&
    ownsFullStop(text.slice(start, end), text, end);
  return takesStop ? end + 1 : end;
}
