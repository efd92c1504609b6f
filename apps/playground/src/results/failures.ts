import { failureOf, type Sentence } from '@semrole/core';
import { markup, originNote } from '@semrole/render';
import { withAdvice } from '../advice.js';
import { element } from '../elements.js';

const MOST_LISTED = 10;
const QUOTED_CHARACTERS = 40;

/** Says above every view which rows and sentences were not labelled, and why. */
export function showFailures(sentences: readonly Sentence[]): void {
  const failed = sentences.filter(failureOf);
  const items = failed.slice(0, MOST_LISTED).map((sentence) => {
    const place = originNote(sentence) || `“${sentence.text.slice(0, QUOTED_CHARACTERS)}…”`;
    return markup`<li>${place}: ${withAdvice(sentence).error?.message}</li>`;
  });
  const rest = failed.length - items.length;
  const more = rest > 0 && markup`<li>and ${rest} more, which the downloads list</li>`;
  const box = element('failures');
  box.innerHTML = markup`<strong>Not labelled:</strong><ul>${items}${more}</ul>`.source;
  box.hidden = failed.length === 0;
}
