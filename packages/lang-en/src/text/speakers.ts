import type { SourceContext } from '@semrole/core';
import type { LineMarks } from './line-marks.js';
import { partsOfStamp } from './timestamps.js';
import { FIELD_LABELS, SENTENCE_OPENERS } from './word-lists.js';

//  Priya: I will        DR. ANA REYES (chair): We        Speaker 2: So        <bob> it broke
const TURN =
  /^(?:(\p{Lu}[\p{L}.'’-]{1,24}(?: (?:de |van |von )?[\p{Lu}\d][\p{L}\d.'’-]{0,24}){0,3})(?: [([][^()[\]]{1,40}[)\]])?:|<([\w.-]{2,30})>)[ \t]+\S/u;
const ABSTRACT_NOUN = /\w{3}(?:[ts]ion|ment|ness|ity|ology)s?$/;

function isLabel(word: string): boolean {
  const isListed = FIELD_LABELS.has(word) || FIELD_LABELS.has(word.replace(/s$/, ''));
  return isListed || ABSTRACT_NOUN.test(word) || (SENTENCE_OPENERS.has(word) && word.length > 2);
}

function isName(name: string): boolean {
  const words = name.toLowerCase().replaceAll('-', '').split(' ');
  return /\p{L}{2}/u.test(name) && !isLabel(words[0]) && !isLabel(words[words.length - 1]);
}

/** Who speaks in a line of a transcript, a chat or a log, and when. */
export function turnOf(text: string, marks: LineMarks): Pick<SourceContext, 'speaker' | 'stamp'> {
  const { stamp, name } = marks.stamp ? partsOfStamp(marks.stamp) : { stamp: '', name: '' };
  const opening = text.slice(marks.end, marks.end + 160);
  const turn = /[:>]/.test(opening) ? TURN.exec(opening) : null;
  const speaker = name || (turn?.[1] ?? turn?.[2]);
  return { ...(speaker && isName(speaker) && { speaker }), ...(stamp && { stamp }) };
}
