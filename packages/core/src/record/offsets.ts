import type { Argument, Proposition, SentenceRecord, Token } from '../sentence.js';

/** What offsets count: JavaScript's UTF-16 units, Python's code points, or the bytes of UTF-8. */
export const OFFSET_UNITS = ['utf16', 'codepoints', 'bytes'] as const;

/** One of {@link OFFSET_UNITS}. */
export type OffsetUnit = (typeof OFFSET_UNITS)[number];

/** Without these, every unit counts alike. */
const BEYOND_ASCII = /[\u0080-\uffff]/;

const WIDTHS: Record<OffsetUnit, (codePoint: number) => number> = {
  utf16: (code) => (code > 0xffff ? 2 : 1),
  codepoints: () => 1,
  bytes: (code) => (code < 0x80 ? 1 : code < 0x800 ? 2 : code <= 0xffff ? 3 : 4),
};

/** The length of a text in a unit. */
export function textLength(text: string, unit: OffsetUnit = 'utf16'): number {
  if (unit === 'utf16' || !BEYOND_ASCII.test(text)) return text.length;
  let length = 0;
  for (const character of text) length += WIDTHS[unit](character.codePointAt(0) ?? 0);
  return length;
}

/** For each offset into the text in one unit, the same place in another. */
function offsetTable(text: string, from: OffsetUnit, to: OffsetUnit): Uint32Array {
  const table = new Uint32Array(textLength(text, from) + 1);
  let [source, target] = [0, 0];
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    for (let width = WIDTHS[from](code); width > 0; width--) table[source++] = target;
    target += WIDTHS[to](code);
  }
  table[source] = target;
  return table;
}

/** The unit in which every token's offsets lead to its text. UTF-16 if no other does better. */
export function offsetUnitOf({ text, tokens = [] }: SentenceRecord): OffsetUnit {
  const fits = (unit: OffsetUnit): boolean => {
    const table = unit === 'utf16' ? undefined : offsetTable(text, unit, 'utf16');
    return tokens.every(({ text: word, start, end }) => {
      const [first, last] = table ? [table[start], table[end]] : [start, end];
      return last - first === word.length && text.startsWith(word, first);
    });
  };
  return (BEYOND_ASCII.test(text) && OFFSET_UNITS.find(fits)) || 'utf16';
}

function placed(proposition: Proposition, tokens: readonly Token[]): Proposition {
  const place = (argument: Argument): Argument =>
    argument.start === undefined
      ? argument
      : {
          ...argument,
          start: tokens[argument.span[0]].start,
          end: tokens[argument.span[1] - 1].end,
        };
  const { arguments: best, alternatives } = proposition;
  return {
    ...proposition,
    ...(best && { arguments: best.map(place) }),
    ...(alternatives && {
      alternatives: alternatives.map((each) => ({ ...each, arguments: each.arguments.map(place) })),
    }),
  };
}

/**
 * The record with the `start` and `end` of its tokens and arguments in a unit, whichever they were
 * in. Its `offset` stays, since that counts the text before the record.
 */
export function withOffsets<Kind extends SentenceRecord>(record: Kind, unit: OffsetUnit): Kind {
  const { text, tokens: given, propositions } = record;
  const from = offsetUnitOf(record);
  if (!given || from === unit || !BEYOND_ASCII.test(text)) return record;
  const table = offsetTable(text, from, unit);
  const tokens = given.map((token) => ({
    ...token,
    start: table[token.start],
    end: table[token.end],
  }));
  if (!propositions) return { ...record, tokens };
  return { ...record, tokens, propositions: propositions.map((each) => placed(each, tokens)) };
}
