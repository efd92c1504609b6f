import type { Sentence, Token } from '@semrole/core';
import { shareOut } from './contractions.js';
import { UNSPACED } from './segments.js';

/** What the CoNLL-U reader adds: range lines such as `4-5 zum`, and the text that they spell. */
interface TreebankSentence extends Sentence {
  tokens: (Token & { linesBefore?: unknown })[];
  surface?: unknown;
}

/** The tokens that make one written word: one, or the shares of a contraction. */
interface WrittenWord {
  text: string;
  tokens: Token[];
}

const RANGE_LINE = /^(\d+)-(\d+)\t([^\t]+)/;
const TOUCHES_PREVIOUS = /^(?:[.,;:!?%…)\]}]+$|['’-]\p{L}|[-/]$)/u;
const TOUCHES_NEXT = /(?:^[([{¿¡/-]|\p{L}['’])$/u;
const QUOTE = /^(?:["«»„“”]|``|'')$/;

function contractionAt(tokens: TreebankSentence['tokens'], at: number): WrittenWord | undefined {
  const ranges = [tokens[at].linesBefore].flat().map((line) => RANGE_LINE.exec(String(line)));
  const range = ranges.find(Boolean);
  if (!range) return undefined;
  const words = tokens.slice(at, at + Math.max(1, Number(range[2]) - Number(range[1]) + 1));
  const shares = shareOut(
    range[3],
    words.map(({ text }) => text),
  );
  const share = (word: Token, index: number): Token =>
    !shares || shares[index] === word.text
      ? word
      : { ...word, text: shares[index], fullForm: word.text };
  return shares && { text: range[3], tokens: words.map(share) };
}

function writtenWords({ tokens }: TreebankSentence): WrittenWord[] {
  const words: WrittenWord[] = [];
  for (let at = 0; at < tokens.length; at += words[words.length - 1].tokens.length) {
    words.push(contractionAt(tokens, at) ?? { text: tokens[at].text, tokens: [tokens[at]] });
  }
  return words;
}

/** For each word, whether the treebank has it touch the one before. */
function givenSpacing(words: readonly WrittenWord[], { surface }: TreebankSentence): boolean[] {
  let rest = typeof surface === 'string' ? surface : '';
  return words.map(({ text, tokens: [first] }, index) => {
    const unspaced = rest.trimStart();
    const isSpelt = unspaced.startsWith(text);
    const touches = isSpelt
      ? unspaced === rest
      : words[index - 1]?.tokens.at(-1)?.end === first.start;
    rest = isSpelt ? unspaced.slice(text.length) : '';
    return index > 0 && touches;
  });
}

/** The same by typographic custom, for a treebank that parts all its words with spaces. */
function usualSpacing(words: readonly WrittenWord[]): boolean[] {
  const isUnspaced = words.some(({ text }) => UNSPACED.test(text));
  let isQuoting = false;
  return words.map(({ text }, index) => {
    const previous = words[index - 1]?.text ?? '';
    const pair = previous.slice(-1) + text[0];
    if (isUnspaced) return UNSPACED.test(pair) || /[^\p{L}\p{N}]/u.test(pair);
    const isInsideQuotes = isQuoting && (QUOTE.test(previous) || QUOTE.test(text));
    if (QUOTE.test(text)) isQuoting = !isQuoting;
    return isInsideQuotes || TOUCHES_PREVIOUS.test(text) || TOUCHES_NEXT.test(previous);
  });
}

/**
 * A treebank's sentence as people write it: "zu dem" is "zum" again, and a text with spaces around
 * every token loses those that custom leaves out, as in Chinese. Each token keeps its place in the list.
 */
export function asWritten(sentence: Sentence): Sentence {
  const words = writtenWords(sentence);
  const given = givenSpacing(words, sentence);
  const touches = given.includes(true) ? given : usualSpacing(words);
  let text = '';
  const tokens = words.flatMap((word, index) => {
    if (index > 0 && !touches[index]) text += ' ';
    return word.tokens.map((token): Token => {
      const start = text.length;
      text += token.text;
      return { ...token, start, end: text.length };
    });
  });
  return { ...sentence, text, tokens };
}
