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

/** A sticky pattern that matches the first of its alternatives that fits. */
export function anyOf(flags: string, ...alternatives: RegExp[]): RegExp {
  return new RegExp(alternatives.map(({ source }) => source).join('|'), `${flags}y`);
}
