import { textLength, type OffsetUnit, type RecordInput, type Token } from '@semrole/core';
import { defined } from '../fields.js';
import { badRecord, isCount, isFields, type Fields } from './values.js';

const REMEDY = 'give what `doc.to_json()` returned, unchanged';

interface SpacyDocument extends Fields {
  text: string;
  tokens: unknown[];
}

/** A token that is more than white space. `start` and `end` are UTF-16 offsets in the document. */
interface Word {
  fields: Fields;
  index: number;
  start: number;
  end: number;
}

/** Its tokens have offsets and no text. */
export function isSpacy(value: unknown): value is SpacyDocument {
  if (!isFields(value) || typeof value.text !== 'string' || !Array.isArray(value.tokens))
    return false;
  const [first] = value.tokens as unknown[];
  return isFields(first) && !('text' in first) && 'start' in first && 'id' in first;
}

/** For each of Python's offsets in the text, up to its very end, the UTF-16 one. */
function utf16Offsets(text: string): number[] {
  const offsets = [0];
  for (const character of text) offsets.push(offsets[offsets.length - 1] + character.length);
  return offsets;
}

function sentenceStarts(sents: unknown): number[] {
  const given: unknown[] = Array.isArray(sents) ? sents : [sents];
  const starts = given.map((sentence) => (isFields(sentence) ? sentence.start : undefined));
  if (starts.every(isCount)) return starts.sort((one, other) => one - other);
  throw badRecord('"sents" of the spaCy document is not a list of offsets', REMEDY);
}

function wordsBySentence(text: string, tokens: readonly unknown[], sents: unknown): Word[][] {
  const offsets = utf16Offsets(text);
  const starts = sentenceStarts(sents ?? []);
  const sentences: Word[][] = [[]];
  let [cursor, begun] = [0, 0];
  tokens.forEach((token, index) => {
    const { start, end, ...fields } = isFields(token) ? token : ({} as Fields);
    if (!isCount(start) || !isCount(end) || start < cursor || end <= start || !offsets[end]) {
      throw badRecord(`token ${index} of the spaCy document has no place in its text`, REMEDY);
    }
    cursor = end;
    for (; starts[begun] <= start; begun++) sentences.push([]);
    const word = { fields, index, start: offsets[start], end: offsets[end] };
    if (text.slice(word.start, word.end).trim() !== '') sentences[sentences.length - 1].push(word);
  });
  return sentences.filter((words) => words.length > 0);
}

/** Finds heads within one sentence. A root points at itself, or at what is no word of the sentence. */
function headFinder(words: readonly Word[], tokens: readonly unknown[]): (word: Word) => unknown {
  const places = new Map<unknown, number>(words.map(({ index }, place) => [index, place]));
  return ({ fields: { head }, index }) => {
    if (!isCount(head) || head >= tokens.length) return head;
    // What hangs from white space goes to the head of that.
    const governor = places.has(head) ? head : (tokens[head] as Fields).head;
    return governor === index ? null : (places.get(governor) ?? null);
  };
}

/** Each token keeps `id`, its index in spaCy's document. Those that are white space are left out. */
export function fromSpacy(document: SpacyDocument, unit: OffsetUnit): RecordInput[] {
  const { text, tokens, sents, ents, spans, underscore_token, underscore_span, ...own } = document;
  let [begin, offset] = [0, 0];
  const sentences = wordsBySentence(text, tokens, sents).map((words): RecordInput => {
    offset += textLength(text.slice(begin, words[0].start), unit);
    begin = words[0].start;
    const headOf = headFinder(words, tokens);
    const toToken = (word: Word): Token => {
      const { lemma, pos, tag, morph, dep, ...rest } = word.fields;
      return defined({
        text: text.slice(word.start, word.end),
        start: word.start - begin,
        end: word.end - begin,
        lemma: lemma || undefined,
        upos: pos || undefined,
        xpos: tag || undefined,
        feats: morph || undefined,
        ...rest,
        head: headOf(word),
        deprel: dep || undefined,
      }) as Token;
    };
    const { end } = words[words.length - 1];
    return { ...own, text: text.slice(begin, end), offset, tokens: words.map(toToken) };
  });
  // These describe the whole document, in its own offsets, so they go with its first sentence alone.
  const whole = defined({ ents, spans, underscore_token, underscore_span });
  const [first = { ...own, text, offset: 0, tokens: [] }, ...others] = sentences;
  return [{ ...first, ...whole }, ...others];
}
