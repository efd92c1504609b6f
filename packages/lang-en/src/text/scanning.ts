/*
 * Every repetition in the tokeniser's patterns has an upper bound, and longer runs are taken in
 * steps. That keeps its time linear and the pattern engine's stack small on any input.
 */

/** Where a sticky pattern that is tried at `start` ends; `start` if it does not match. */
export function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

export function matchesAt(pattern: RegExp, text: string, start: number): boolean {
  pattern.lastIndex = start;
  return pattern.test(text);
}

/** Where a run of matches of a sticky pattern ends. */
export function runEnd(pattern: RegExp, text: string, start: number): number {
  let end = start;
  pattern.lastIndex = start;
  while (pattern.test(text)) end = pattern.lastIndex;
  return end;
}

type Source = Pick<RegExp, 'source'>;

/** A sticky pattern that matches the first of its alternatives that fits. */
export function anyOf(flags: string, ...alternatives: Source[]): RegExp {
  return new RegExp(alternatives.map(({ source }) => source).join('|'), `${flags}y`);
}

/** Part of a pattern, made of smaller ones, each as a group of its own. */
export function pattern(literal: TemplateStringsArray, ...parts: Source[]): Source {
  return { source: String.raw(literal, ...parts.map(({ source }) => `(?:${source})`)) };
}

export function isLowerCase(word: string): boolean {
  return /^\p{Ll}/u.test(word);
}

/** Rough classes for long patterns, where each `\p{L}` would take milliseconds to compile. */
export const LETTER = /[A-Za-zÀ-\u1fff\u3040-\ud7ff]/;
export const CAPITAL = /[A-ZÀ-ÞĀ-\u1fff]/;
export const SMALL_LETTER = /[a-zß-\u1fff]/;
