import { SemroleError, stringifyJson, type Proposition } from '@semrole/core';
import { badRecord, isCount, type Fields } from '../interop/values.js';

/** A stretch of text that someone labelled, in UTF-16 offsets and without the spaces around it. */
export interface Mark {
  start: number;
  end: number;
  label: string;
  /** Present if the record itself calls the mark a predicate. */
  predicateOf?: Omit<Proposition, 'predicate'>;
}

/** What was marked in one text, before it is split into sentences and tokens. */
export interface Marks {
  spans: Mark[];
  /** Relations between two spans, which are given by their positions in `spans`. */
  links: { ends: [number, number]; label?: string }[];
}

/** Marks as a tool wrote them: unchecked, and joined by the tool's own ids. */
export interface GivenMarks {
  spans: (Fields & Pick<Mark, 'predicateOf'>)[];
  links: { from: unknown; to: unknown; label?: unknown }[];
}

/** What one offset may count: a UTF-16 unit, a code point, or either with a CRLF as one. */
const UNITS = [/[^]/g, /[^]/gu, /\r\n|[^]/g, /\r\n|[^]/gu];

function fit(text: string, start?: number, end?: number, quoted?: unknown): number {
  if (start === undefined || end === undefined) return -Infinity;
  const words = text.slice(start, end);
  const isInsideWord = (at: number): boolean =>
    at > 0 && /^[\p{L}\p{N}]{2}/u.test(text.slice(at - 1, at + 1));
  const flaws = [isInsideWord(start), isInsideWord(end), words !== words.trim()];
  return 4 * Number(words === quoted) - flaws.filter(Boolean).length;
}

/**
 * Browsers count UTF-16 units and Python counts code points, and no export says which it has. They
 * differ after an emoji, so the unit is the one in which the marks best fit the words.
 */
function offsetReader(
  text: string,
  spans: GivenMarks['spans'],
): (offset: number) => number | undefined {
  if (!/[\r\ud800-\udfff]/.test(text))
    return (offset) => (offset <= text.length ? offset : undefined);
  const tables = UNITS.map((unit) => [
    ...Array.from(text.matchAll(unit), ({ index }) => index),
    text.length,
  ]);
  const fits = tables.map((table) =>
    spans.reduce(
      (sum, span) => sum + fit(text, table[Number(span.start)], table[Number(span.end)], span.text),
      0,
    ),
  );
  const best = tables[fits.indexOf(Math.max(...fits))];
  return (offset) => best[offset];
}

export function checkedMarks(text: string, given: GivenMarks): Marks {
  const offsetOf = offsetReader(text, given.spans);
  const spans = given.spans.map(({ start, end, label, predicateOf }): Mark => {
    if (typeof label !== 'string' || label.trim() === '') {
      const problem = `the label of a span is ${stringifyJson(label) ?? 'missing'}`;
      throw badRecord(problem, 'export the labels by name');
    }
    const [first, last] = [start, end].map((offset) =>
      isCount(offset) ? offsetOf(offset) : undefined,
    );
    const words = first === undefined || last === undefined ? '' : text.slice(first, last);
    const from = (first ?? 0) + words.search(/\S/);
    if (words.trim() !== '')
      return { start: from, end: from + words.trim().length, label: label.trim(), predicateOf };
    throw new SemroleError(
      'BAD_SPAN',
      `the span of ${label} is ${stringifyJson([start, end])}, in a text of ${text.length} characters`,
      'give the offset of its first character, and of the one after its last',
    );
  });
  const places = new Map(given.spans.map(({ id }, place) => [String(id), place]));
  const placeOf = (id: unknown): number => {
    const place = places.get(String(id));
    if (place !== undefined) return place;
    throw badRecord(
      `a relation names the span ${stringifyJson(id)}, which is not there`,
      'export the data again',
    );
  };
  const links = given.links.map(({ from, to, label }): Marks['links'][number] => ({
    ends: [placeOf(from), placeOf(to)],
    label: (typeof label === 'string' && label.trim()) || undefined,
  }));
  return { spans, links };
}
