import { textLength, type OffsetUnit, type RecordInput, type Token } from '@semrole/core';
import { defined } from '../fields.js';
import { badRecord, isCount, isFields, type Fields } from './values.js';

const REMEDY = 'give what `to_dict()` returned, unchanged';
/** The white space between two words is rebuilt up to this length. */
const LONGEST_GAP = 1000;

interface Entry extends Fields {
  text: string;
}

/** A piece of the text, and its words: "don't" has two. */
interface StanzaToken {
  entry: Entry;
  words: Entry[];
}

/** An `id` is a word's number, or two numbers: `[3, 4]`, which early versions wrote as `"3-4"`. */
function numbersOf({ id }: Fields): number[] {
  return String(id).split(/[-,.]/).map(Number);
}

function startsSentence(entry: unknown): entry is Fields {
  return isFields(entry) && typeof entry.text === 'string' && numbersOf(entry)[0] <= 1;
}

/** A document is a list of sentences. A sentence alone must not be taken for a list of records. */
export function isStanza(value: unknown): value is unknown[] {
  if (!Array.isArray(value)) return false;
  const [first] = value as unknown[];
  if (Array.isArray(first)) return startsSentence(first[0]);
  if (!startsSentence(first) || 'tokens' in first) return false;
  return Array.isArray(first.id) || ['upos', 'deprel', 'end_char'].some((key) => key in first);
}

/** A range comes before its words. Two numbers anywhere else are an empty node's, which has no text. */
function readTokens(sentence: unknown, name: string): StanzaToken[] {
  if (!Array.isArray(sentence)) throw badRecord(`${name} is not a list of words`, REMEDY);
  const tokens: StanzaToken[] = [];
  let [next, rangeEnd] = [1, 0];
  for (const entry of sentence as unknown[]) {
    const [number, last] = isFields(entry) ? numbersOf(entry) : [];
    if (last !== undefined && number < next) continue;
    if (number !== next || typeof (entry as Fields).text !== 'string') {
      throw badRecord(`word ${next} of ${name} is missing, or has no "id" or "text"`, REMEDY);
    }
    if (next > rangeEnd) tokens.push({ entry: entry as Entry, words: [] });
    if (last !== undefined) rangeEnd = last;
    else {
      tokens[tokens.length - 1].words.push(entry as Entry);
      next++;
    }
  }
  return tokens;
}

function gapBetween(before: Entry, { start_char: start }: Entry): string {
  const { end_char: end, misc } = before;
  if (isCount(start) && isCount(end) && start >= end) {
    return ' '.repeat(Math.min(start - end, LONGEST_GAP));
  }
  return String(misc).includes('SpaceAfter=No') ? '' : ' ';
}

function toToken({ text, head, ...fields }: Entry, start: number): Token {
  for (const key of ['id', 'start_char', 'end_char']) Reflect.deleteProperty(fields, key);
  // Stanza counts heads from 1, and gives the root 0.
  const governor = isCount(head) ? (head === 0 ? null : head - 1) : head;
  return defined({ text, start, end: start + text.length, ...fields, head: governor }) as Token;
}

/** `surface` is the text as written, where the words do not spell it: French "du" is "de le". */
function readSentence(given: readonly StanzaToken[]): RecordInput & { surface?: string } {
  const tokens: Token[] = [];
  let [text, surface] = ['', ''];
  given.forEach(({ entry, words }, index) => {
    const gap = index > 0 ? gapBetween(given[index - 1].entry, entry) : '';
    const joint = words.map((word) => word.text).join('') === entry.text ? '' : ' ';
    words.forEach((word, place) => {
      text += place > 0 ? joint : gap;
      tokens.push(toToken(word, text.length));
      text += word.text;
    });
    surface += gap + entry.text;
  });
  return defined({ text, tokens, surface: surface === text ? undefined : surface });
}

/** `to_dict()` holds no text, so that is rebuilt from the words and their offsets. */
export function fromStanza(value: readonly unknown[], unit: OffsetUnit): RecordInput[] {
  /** The units so far that Python, which counts code points, did not count. */
  let surplus = 0;
  return (Array.isArray(value[0]) ? value : [value]).map((sentence, index) => {
    const tokens = readTokens(sentence, `Stanza's sentence ${index + 1}`);
    const start = tokens.at(0)?.entry.start_char;
    const offset = isCount(start) ? start + surplus : undefined;
    for (const { entry } of tokens)
      surplus += textLength(entry.text, unit) - textLength(entry.text, 'codepoints');
    return defined({ ...readSentence(tokens), offset });
  });
}
