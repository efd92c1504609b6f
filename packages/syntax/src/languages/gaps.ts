// A gap is a place where a token could start. Its features say what lies on either side:
//
//   inside   zu|m       between two letters of a word
//   mark     l'|eau     beside a sign or a digit
//   open     大|學      in a script without spaces
//   space    10 |000    after one space
import { hashText, mixHash, type TextRange } from '@semrole/core';
import { isLowSurrogate, segmentsOf, UNSPACED } from './segments.js';

export interface Gap {
  at: number;
  /** What `Intl.Segmenter` and the spaces say. */
  isBreak: boolean;
  /** None if the break is certain. Stored models depend on these keys. */
  features: number[];
}

/** How many characters count on each side. */
const REACH = 16;
/** A longer segment is no word, and is left whole. */
const LONGEST_WORD = 48;

const LETTERS = /^[\p{L}\p{M}]\p{L}$/u;
const ATTACHED = /^[\s\p{M}\p{Cf}\p{Emoji_Modifier}\p{Regional_Indicator}]/u;
const LAST_WORD = /[\p{L}\p{M}0]*[^\p{L}\p{M}0]?$/u;
const FIRST_WORD = /^[^\p{L}\p{M}0]?[\p{L}\p{M}0]*/u;

/** One spelling for the letter cases, apostrophes, spaces and digits. */
export function folded(text: string): string {
  return text
    .toLowerCase()
    .replace(/[’ʼ]/g, "'")
    .replace(/\s/g, ' ')
    .replace(/\p{Nd}/gu, '0');
}

function shape(text: string): string {
  return folded(text.replace(/[\p{Ll}\p{Lo}\p{M}]/gu, 'x').replace(/\p{Lu}/gu, '^'));
}

function lastWord(text: string): string {
  return LAST_WORD.exec(text)?.[0] ?? '';
}

function firstWord(text: string): string {
  return FIRST_WORD.exec(text)?.[0] ?? '';
}

function insideFeatures(before: string, after: string): string[] {
  const [left, right] = [lastWord(before), firstWord(after)];
  const word = `${left}|${right}`;
  return [
    '',
    word,
    `${word} ${lastWord(before.slice(0, -left.length))}`,
    `${word} ${firstWord(after.slice(right.length))}`,
    `${left.slice(-2)}|${right}`,
    `${left}|${right.length > 1}`,
  ];
}

function markFeatures(before: string, after: string): string[] {
  const [left, right] = [lastWord(folded(before)), firstWord(folded(after))];
  const [leftShape, rightShape] = [shape(before.slice(-3)), shape(after.slice(0, 3))];
  const next = `${rightShape[0]} ${after.length === 1}`;
  return [
    `${leftShape.slice(-1)}|${rightShape[0]}`,
    `${leftShape.slice(-2)}|${next}`,
    `${leftShape.slice(-1)}|${rightShape.slice(0, 2)}`,
    `${leftShape}|${rightShape}`,
    `${left}|${rightShape[0]}`,
    `${left}|${next}`,
    `${leftShape.slice(-1)}|${right}`,
    `${left}|${right}`,
  ];
}

/** `left` and `right` are what the segmenter takes for the words on each side. */
function openFeatures(before: string, after: string, left: string, right: string): string[] {
  const [last, lastTwo, next, nextTwo] = [
    before.slice(-1),
    before.slice(-2),
    after[0],
    after.slice(0, 2),
  ];
  const lengths = `${Math.min(left.length, 4)} ${Math.min(right.length, 4)}`;
  return [
    ...[last, next, lastTwo, nextTwo, last + next, lastTwo + next, last + nextTwo],
    ...[left, right, `${left}|${right}`, lengths, `${lengths} ${last}`, `${lengths} ${next}`],
    `${lengths} ${shape(last)}${shape(next)} ${UNSPACED.test(last)} ${UNSPACED.test(next)}`,
  ];
}

function keys(kind: string, isBreak: boolean, features: readonly string[]): number[] {
  const seed = mixHash(hashText(kind), Number(isBreak));
  return features.map((feature, slot) => mixHash(mixHash(seed, slot), hashText(feature)));
}

function describeGap(text: string, at: number, segment: TextRange, previous: TextRange): Gap {
  const [before, after] = [text.slice(Math.max(0, at - REACH), at), text.slice(at, at + REACH)];
  if (/\s$/.test(before)) {
    const isOneSpace = /\S[^\S\t\r\n]$/.test(before);
    const features = isOneSpace ? keys('space', true, markFeatures(before.trimEnd(), after)) : [];
    return { at, isBreak: true, features };
  }
  const isBreak = at === segment.start;
  const pair = text.slice(at - 1, at + 1);
  if (UNSPACED.test(pair)) {
    const leftStart = (isBreak ? previous : segment).start;
    const [left, right] = [before.slice(leftStart - at), after.slice(0, segment.end - at)];
    const features = openFeatures(folded(before), folded(after), folded(left), folded(right));
    return { at, isBreak, features: keys('open', isBreak, features) };
  }
  const features = LETTERS.test(pair)
    ? keys('inside', isBreak, insideFeatures(folded(before), folded(after)))
    : keys('mark', isBreak, markFeatures(before, after));
  return { at, isBreak, features };
}

/** Every place after a sentence's start where a token could start, from left to right. */
export function* gapsOf(segmenter: Intl.Segmenter, text: string): Generator<Gap> {
  let previous: TextRange = { start: 0, end: 0 };
  for (const segment of segmentsOf(segmenter, text)) {
    const { start, end } = segment;
    const last = end - start > LONGEST_WORD ? start : end - 1;
    for (let at = Math.max(start, 1); at <= last; at++) {
      const splitsCharacter =
        isLowSurrogate(text, at) ||
        text[at - 1] === '\u200d' ||
        ATTACHED.test(text.slice(at, at + 2));
      const isPossible = at === start ? /\S/.test(text[at]) : !splitsCharacter;
      if (isPossible) yield describeGap(text, at, segment, previous);
    }
    previous = segment;
  }
}
