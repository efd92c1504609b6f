/** Enough of a line to tell JSON from prose. */
const SAMPLE = 2 ** 12;

const OPENING = /^[\s[]*\{\s*("(?:[^"\\\n]|\\.)*"\s*:|\}|$)|^\s*\[[\s[]*("|\]\s*$|$)/;
/** Python's quotes or JavaScript's bare keys: meant as JSON, and to be reported as broken. */
const BROKEN_OPENING = /^[\s[]*\{\s*((["'])\w+\2\s*:|\w+\s*:\s*["'[{])/;
const WORDS_AFTER = /[}\]]\s+\p{L}[^{}[\]"']*$/u;
/** A string may be cut off by the end of the sample. */
const VALUES = /"(?:[^"\\\n]|\\.)*(?:"|\\?$)|-?\d[\d.eE+-]*|true|false|null/g;

/** Whether a file's opening is JSON. Prose may open with a bracket too: `[1] See`, `{Draft}`. */
export function looksLikeJson(opening: string, { mayBeBroken }: { mayBeBroken: boolean }): boolean {
  const sample = opening.trimStart().slice(0, SAMPLE);
  if (mayBeBroken && BROKEN_OPENING.test(sample) && !WORDS_AFTER.test(sample)) return true;
  const marks = sample.replace(VALUES, '');
  const whole = sample.length < SAMPLE ? marks : marks.replace(/[a-z-]{1,4}$/, '');
  return OPENING.test(sample) && /^[\s{}[\],:]*$/.test(whole);
}
