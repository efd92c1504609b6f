import { spanContains, type Span } from '@semrole/core';
import { dependents, wordAt, type ParsedWords, type Words } from '../grammar/words.js';
import { ARTICLES, BODIES, LEGAL_FORMS, listed, PARTICLES, PLACES, TITLES } from './word-lists.js';

const CAPITALISED = /^(?:\p{Ll}{1,2}-?)?\p{Lu}/u;
const HAS_LETTER = /[\p{L}\d]/u;
const WITHIN_NAME = /^(?:compound|flat|amod|nummod|goeswith|nmod:desc)/;
const OPEN_CLASS = /^(?:NOUN|ADJ|VERB|X|NUM)$/;

/** A capital tells nothing at the start of a sentence or a quotation, where only the tag can. */
export function isProperWord({ tokens }: Words, index: number): boolean {
  const { text, upos = 'X' } = tokens[index];
  if (upos === 'PROPN') return true;
  if (index === 0 || !OPEN_CLASS.test(upos) || !CAPITALISED.test(text)) return false;
  const before = tokens[index - 1];
  return before.text === ',' || (HAS_LETTER.test(before.text) && before.xpos !== 'LS');
}

/** The word of a name that a phrase's head stands for: "Halden" under the head of "rival Halden". */
export function properHead(words: ParsedWords, head: number, within: Span): number | undefined {
  if (isProperWord(words, head)) return head;
  const { heads, relations } = words.tree;
  // A parser may hang both from the verb, though they make one role.
  const isTwin = heads[head + 1] === heads[head] && relations[head + 1] === relations[head];
  return [...dependents(words, head, /^flat/), ...(isTwin ? [head + 1] : [])].find(
    (word) => spanContains(within, word) && isProperWord(words, word),
  );
}

/** How far the name reaches from its edge in one direction, over hyphens, "&" and particles. */
function reach(words: ParsedWords, head: number, step: 1 | -1, within: Span): number {
  const { tokens, tree } = words;
  const isInName = (word: number): boolean =>
    spanContains(within, word) &&
    isProperWord(words, word) &&
    // A tagger takes the "market leader" of a name for part of it.
    (CAPITALISED.test(tokens[word].text) || !CAPITALISED.test(tokens[head].text));
  let edge = head;
  for (;;) {
    const next = edge + step;
    if (!spanContains(within, next)) return edge;
    const word = wordAt(words, next);
    const touches = tokens[Math.min(edge, next)].end === tokens[Math.max(edge, next)].start;
    const isLink =
      word === '&' ||
      PARTICLES.has(word) ||
      (touches && word === '-') ||
      (step > 0 && word === ',' && LEGAL_FORMS.has(listed(wordAt(words, next + 1))));
    // A verb has one subject, though a parser may make one of each word of a name.
    const isTwin = [edge, next].every(
      (each) => tree.relations[each] === 'nsubj' && tree.heads[each] === tree.heads[edge],
    );
    const isOwnPhrase =
      !isTwin && /^(?:nmod:tmod|obl|nsubj|obj|vocative)/.test(tree.relations[next]);
    const isNumbered =
      step > 0 && tree.heads[next] === edge && WITHIN_NAME.test(tree.relations[next]);
    // Yau Wai-ching, but not Oslo-based
    const isSyllable = step > 0 && touches && word === '-' && tokens[next + 1]?.upos === 'PROPN';
    if (isLink && (isInName(next + step) || (isSyllable && next + 1 < within[1])))
      edge = next + step;
    else if (PARTICLES.has(word) && PARTICLES.has(wordAt(words, next + step))) {
      if (!isInName(next + 2 * step)) return edge;
      edge = next + 2 * step;
    } else if (isInName(next) ? !isOwnPhrase : isNumbered && /^\d/.test(word)) edge = next;
    else return edge;
  }
}

/** "Bank of England" is one name, and "Ana Reyes of Norvik" is not. */
function endWithOf(words: ParsedWords, [start, end]: Span, within: Span): number {
  const last = listed(words.tokens[end - 1].text);
  const takesOf = BODIES.has(last) || PLACES.has(last) || TITLES.has(last);
  const link = wordAt(words, end);
  if (
    !(takesOf ? /^(?:of|for)$/.test(link) : link === 'of' && wordAt(words, start - 1) === 'the')
  ) {
    return end;
  }
  const first = end + 1 + Number(ARTICLES.has(wordAt(words, end + 1)));
  if (!spanContains(within, first) || !isProperWord(words, first)) return end;
  const edge = reach(words, first, 1, within);
  // The Department of Health and Human Services
  const joined = dependents(words, edge, /^conj/).find((word) => spanContains(within, word));
  const isJoined =
    joined !== undefined &&
    wordAt(words, edge + 1) === 'and' &&
    isProperWord(words, joined) &&
    reach(words, joined, -1, within) === edge + 2;
  return (isJoined ? reach(words, joined, 1, within) : edge) + 1;
}

/** "Chief Executive Ana Reyes" loses its title. "Ms Reyes" keeps it, as it tells her from Mr Reyes. */
function startAfterTitle({ tokens }: Words, [start, end]: Span): number {
  const last = listed(tokens[end - 1].text);
  if (BODIES.has(last) || PLACES.has(last) || LEGAL_FORMS.has(last)) return start;
  for (let word = end - 2; word >= start; word--) {
    if (!TITLES.has(listed(tokens[word].text))) continue;
    // A second name may be spelt like a title: Martin Luther King Jr.
    if (/^(?:jr|sr|[ivx]+)$/.test(last) && word === end - 2) continue;
    return end - word > 2 ? word + 1 : start;
  }
  return start;
}

/** The proper name around one of its words. */
export function properSpan(words: ParsedWords, head: number, within: Span): Span {
  const run: Span = [reach(words, head, -1, within), reach(words, head, 1, within) + 1];
  const end = endWithOf(words, run, within);
  return end > run[1] ? [run[0], end] : [startAfterTitle(words, run), end];
}
