import {
  hasTree,
  isTokenised,
  type Proposition,
  type Sentence,
  type SentenceRecord,
} from '@semrole/core';
import { absenceNote, percentage, predicateNotes, predicateText } from '../labels.js';
import { markup, type Markup } from './markup.js';
import { readingMarkup } from './reading.js';
import { treeMarkup } from './tree.js';

export function noteMarkup(text: string): Markup {
  return markup`<p class="semrole-note">${text}</p>`;
}

function alternativesMarkup(sentence: Sentence, proposition: Proposition): Markup | undefined {
  const { predicate, alternatives = [] } = proposition;
  if (alternatives.length === 0) return undefined;
  const items = alternatives.map(({ arguments: given, probability }) => {
    const note = noteMarkup(`Probability ${percentage(probability)}`);
    return markup`<li>${note}${readingMarkup(sentence, predicate, given)}</li>`;
  });
  return markup`<details><summary>Alternative readings (${items.length})</summary><ol>${items}</ol></details>`;
}

function propositionMarkup(sentence: Sentence, proposition: Proposition): Markup {
  const { frame, predicate, arguments: given } = proposition;
  const notes = predicateNotes(sentence, proposition);
  if (!given?.length) notes.push(absenceNote(given, 'arguments'));
  return markup`<section class="semrole-proposition">
<h3>${predicateText(sentence, proposition)} ${frame && markup`<code>${frame}</code>`} <small>${notes.join(' · ')}</small></h3>
${readingMarkup(sentence, predicate, given ?? [])}${alternativesMarkup(sentence, proposition)}
</section>`;
}

function rolesMarkup(record: SentenceRecord): Markup | Markup[] {
  const { error, propositions } = record;
  if (error) {
    const place = error.line !== undefined && ` on line ${error.line}`;
    return markup`<p class="semrole-error"><strong>Error ${error.code}${place}:</strong> ${error.message}</p>`;
  }
  if (!isTokenised(record) || !propositions?.length) {
    return noteMarkup(absenceNote(propositions, 'predicates'));
  }
  return propositions.map((proposition) => propositionMarkup(record, proposition));
}

/** One sentence as an `<article>` for `STYLESHEET`. It holds no script and no `id`. */
export function renderHtml(record: SentenceRecord): string {
  const { id, text, tokens = [] } = record;
  const tree =
    tokens.length > 0 &&
    hasTree(tokens) &&
    markup`<details><summary>Dependency tree</summary><div class="semrole-tree" tabindex="0" role="group" aria-label="Dependency tree">${treeMarkup(tokens)}</div></details>`;
  return markup`<article class="semrole-sentence">
${id !== undefined && noteMarkup(String(id))}<h2>${text.trim() || '(empty)'}</h2>
${rolesMarkup(record)}${tree}
</article>
`.source;
}
