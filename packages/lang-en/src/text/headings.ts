import { isDateLine } from './timestamps.js';
import { CLAUSE_WORDS, UNFINISHED_ENDINGS } from './word-lists.js';

const LONGEST_HEADING = 100;
const MOST_WORDS_IN_TITLE_CASE = 12;
const MOST_WORDS_IN_SENTENCE_CASE = 4;
/** "sold the", "paid a": a verb and its object. */
const VERB_AND_OBJECT = /\b(?!and|or)[a-z]+ (?:the|an?|my|his|our|their) /;

/** Whether a line on its own, without its number, is worded as a heading. */
export function readsAsHeading(line: string): boolean {
  if (line.length > LONGEST_HEADING || /[\r\n]|[.!?;,]["”’)]?$/.test(line)) return false;
  const words = line.split(/\s+/);
  const isTitleCase = words.every(
    (word) => !/^\p{Ll}{4}/u.test(word) || UNFINISHED_ENDINGS.has(word),
  );
  const isClause = words.some((word) => CLAUSE_WORDS.has(word.toLowerCase().replace(/[:,]$/, '')));
  if (isDateLine(line)) return !isClause && (isTitleCase || !VERB_AND_OBJECT.test(line));
  if (!/^\p{Lu}/u.test(line) || line.endsWith(':') || /: \p{Ll}/u.test(line)) return false;
  const hasVerb = words.some((word) => /^(?:[a-z]{2,}ed|sold|paid|left|ran|won)$/.test(word));
  if (isTitleCase && !hasVerb && !words.some((word) => CLAUSE_WORDS.has(word)))
    return words.length <= MOST_WORDS_IN_TITLE_CASE && !isClause;
  const isShort = words.length <= MOST_WORDS_IN_SENTENCE_CASE;
  return isShort && !isClause && !hasVerb && !VERB_AND_OBJECT.test(line);
}
