import type { Argument, LocatedRecord, SentenceRecord, Span } from '@semrole/core';
import { unescapeWord } from '../columns/escapes.js';
import type { ParseOptions } from '../formats.js';
import { xmlStream, type Attributes } from '../xml.js';

/** An `<example>` as it is written. */
interface Example {
  frame: string;
  line: number;
  words: string[];
  /** Its `<rel>` and `<arg>` elements, each with the words that it claims to cover. */
  marks: { element: string; attributes: Attributes; words: string[] }[];
}

/** The treebank's empty elements, such as `*PRO*-1`, `[*T*]-2` and `[0]`. */
const TRACE = /^(\[?\*((T|PRO|trace|U|EXP|ICH|RNR|PPA|NOT|0|\?)\*)?(-\d+)?\]*|\[0\])(-\d+)?$/i;
/** A trace, or the brackets around its antecedent, glued to a word. */
const DEBRIS = /\*|^\[.|.\]/;
const ROLE = /^([RC]-)?ARG([0-6A]|M-[A-Z]{3})$/;

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];
const plainWord = (word: string): string => unescapeWord(word).text.replace(/^(``|'')$/, '"');

function placesOf({ relloc, start, end }: Attributes, most: number): number[] {
  if (relloc !== undefined) return wordsOf(relloc).map(Number);
  const length = Math.min(Number(end) - Number(start) + 1, most);
  return Array.from({ length }, (_, at) => Number(start) + at);
}

function runsOf(places: readonly number[]): Span[] {
  const starts = places.filter((place) => !places.includes(place - 1));
  const lasts = places.filter((place) => !places.includes(place + 1));
  return starts.map((start, at) => [start, lasts[at] + 1]);
}

/** The example as a record, or what is wrong with it. */
function toRecord({ frame, words, marks }: Example): SentenceRecord | string {
  const kept = [...words.keys()].filter((at) => !TRACE.test(words[at]));
  if (kept.some((at) => DEBRIS.test(words[at]))) return 'a trace glued to a word';
  const predicates: number[][] = [];
  const found: Argument[] = [];
  for (const { element, attributes, words: claimed } of marks) {
    const places = placesOf(attributes, words.length);
    const isClaimed = (at: number, index: number): boolean =>
      words[at]?.toLowerCase() === claimed[index].toLowerCase();
    if (places.length === 0 || places.length !== claimed.length || !places.every(isClaimed)) {
      return 'token numbers that do not match its text';
    }
    const tokens = places.map((at) => kept.indexOf(at)).filter((token) => token >= 0);
    // `ARGM-PNC` is the old name of a purpose.
    const role = (attributes.type ?? '').replace('ARGM-PNC', 'ARGM-PRP');
    if (element === 'rel') predicates.push(tokens.sort((first, second) => first - second));
    else if (!ROLE.test(role)) return 'an unknown role';
    else if (tokens.length > 0) found.push({ role, span: runsOf(tokens)[0] });
  }
  if (predicates.length !== 1 || predicates[0].length === 0) return 'no single predicate';
  if (found.length === 0) return 'no arguments';
  const [token] = predicates[0];
  const byStart = (first: Span, second: Span): number => first[0] - second[0];
  const spans = [...found.map(({ span }) => span), [token, token + 1] as const].sort(byStart);
  if (spans.some(([start], at) => at > 0 && start < spans[at - 1][1])) return 'overlapping spans';

  let offset = 0;
  const tokens = kept.map((at) => {
    const [text, start] = [plainWord(words[at]), offset];
    offset += text.length + 1;
    return { text, start, end: start + text.length };
  });
  found.sort((first, second) => byStart(first.span, second.span));
  const predicate = { token, spans: runsOf(predicates[0]) };
  return {
    text: tokens.map(({ text }) => text).join(' '),
    tokens,
    propositions: [{ scheme: 'propbank', frame, predicate, arguments: found }],
  };
}

/**
 * The annotated examples of a PropBank frame file, one record each. Only releases from 3.4 on give
 * token numbers. An example that cannot be placed exactly is left out, and reported as a defect.
 */
export function parseFrameExamples(
  xml: string,
  { file, onDefect }: Pick<ParseOptions, 'file' | 'onDefect'>,
): LocatedRecord[] {
  const records: LocatedRecord[] = [];
  let [frame, attributes]: [string, Attributes] = ['', {}];
  let example: Example | undefined;
  const stream = xmlStream(
    {
      open(element, given, line) {
        attributes = given;
        if (element === 'roleset') frame = given.id ?? '';
        else if (element === 'example') example = { frame, line, words: [], marks: [] };
      },
      close(element, text) {
        if (!example) return;
        if (element === 'text') example.words = wordsOf(text);
        else if (element === 'rel' || element === 'arg') {
          example.marks.push({ element, attributes, words: wordsOf(text) });
        } else if (element === 'example') {
          const [record, location] = [toRecord(example), { file, line: example.line }];
          if (typeof record === 'string') onDefect?.(`example with ${record}, left out`, location);
          else records.push({ record, location });
          example = undefined;
        }
      },
    },
    file,
  );
  stream.write(xml.trimStart());
  stream.close();
  return records;
}
