import {
  hasTree,
  isTokenised,
  withOffsets,
  type Sentence,
  type SentenceRecord,
} from '@semrole/core';
import { absenceNote, originNote, shownError } from '../labels.js';
import { readingsOf, type Reading } from '../readings.js';
import { directionOf } from './direction.js';
import { markedText } from './marked-text.js';
import { markup, type Content, type Markup } from './markup.js';
import { predicateMarkup } from './predicate.js';
import { treeMarkup } from './tree.js';

export function noteMarkup(text: string): Markup {
  return markup`<p class="semrole-note">${text}</p>`;
}

function heading({ text }: SentenceRecord, content: Content = text.trim() || '(empty)'): Markup {
  return markup`<h2 dir="${directionOf(text)}">${content}</h2>\n`;
}

function hasArguments(readings: readonly Reading[]): boolean {
  return readings.some(({ proposition }) => proposition.arguments?.length);
}

function labelledMarkup(sentence: Sentence): Markup {
  const groups = readingsOf(sentence);
  const [full, bare] = [groups.filter(hasArguments), groups.filter((each) => !hasArguments(each))];
  const [marked, faint] = [full, bare].map((each) =>
    each.flat().map(({ proposition }) => proposition.predicate),
  );
  const draw = (group: Reading[]): Markup => predicateMarkup(sentence, group);
  const folded =
    bare.length > 0 &&
    markup`<details data-part="bare"><summary>Predicates without arguments (${bare.length})</summary>${bare.map(draw)}</details>`;
  return markup`${heading(sentence, markedText(sentence, marked, faint))}${full.map(draw)}${folded}`;
}

function bodyMarkup(record: SentenceRecord): Content {
  const { propositions } = record;
  const error = shownError(record);
  if (error) {
    const place = error.line !== undefined && ` on line ${error.line}`;
    return markup`${heading(record)}<p class="semrole-error"><strong>Error ${error.code}${place}:</strong> ${error.message}</p>`;
  }
  if (isTokenised(record) && propositions?.length) return labelledMarkup(record);
  return [heading(record), noteMarkup(absenceNote(propositions, 'predicates'))];
}

function treeSection({ text, tokens = [] }: SentenceRecord): Content {
  if (tokens.length === 0 || !hasTree(tokens)) return undefined;
  const direction = directionOf(text);
  return markup`<details data-part="tree"><summary>Dependency tree</summary><div class="semrole-tree" dir="${direction}" tabindex="0" role="group" aria-label="Dependency tree">${treeMarkup(tokens, direction)}</div></details>`;
}

/**
 * One sentence as an `<article>` for `STYLESHEET`. It holds no script and no `id`. Each `<details>`
 * has a `data-part` that stays the same when the sentence is labelled again.
 */
export function renderHtml(record: SentenceRecord): string {
  const origin = originNote(record);
  return markup`<article class="semrole-sentence">
${origin && noteMarkup(origin)}${bodyMarkup(withOffsets(record, 'utf16'))}${treeSection(record)}
</article>
`.source;
}
