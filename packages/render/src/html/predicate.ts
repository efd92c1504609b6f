import type { Proposition, Sentence } from '@semrole/core';
import { absenceNote, percentage, piecesText, positionNote, schemeName } from '../labels.js';
import { argumentList } from './arguments.js';
import { markup, type Content, type Markup } from './markup.js';

/** The propositions of each predicate, in the order of the text. A word has one in each scheme. */
export function byPredicate(propositions: readonly Proposition[]): Proposition[][] {
  const groups = new Map<number, Proposition[]>();
  for (const { predicate } of propositions) groups.set(predicate.token, []);
  for (const proposition of propositions)
    groups.get(proposition.predicate.token)?.push(proposition);
  return [...groups].sort(([first], [second]) => first - second).map(([, group]) => group);
}

function alternativesMarkup(sentence: Sentence, proposition: Proposition): Content {
  const { scheme, predicate, alternatives = [] } = proposition;
  if (alternatives.length === 0) return undefined;
  const items = alternatives.map(({ arguments: given, probability }) => {
    const reading =
      given.length > 0
        ? argumentList(sentence, given)
        : markup`<span class="semrole-note">${absenceNote(given, 'arguments')}</span>`;
    return markup`<li><small>${percentage(probability)}</small> ${reading}</li>`;
  });
  return markup`<details data-part="alternatives ${scheme} ${predicate.token}"><summary>Alternative readings (${items.length})</summary><ol class="semrole-alternatives">${items}</ol></details>`;
}

function propositionMarkup(sentence: Sentence, proposition: Proposition, heading: string): Markup {
  const { frame, meaning, predicate, confidence, arguments: given } = proposition;
  const words = piecesText(sentence, predicate.spans);
  const notes = [
    schemeName(proposition),
    // One scheme's predicate may be "gave up" where the other's is "gave".
    words !== heading && `“${words}”`,
    percentage(confidence),
    meaning,
    !given?.length && absenceNote(given, 'arguments'),
  ].filter(Boolean);
  const roles = !!given?.length && argumentList(sentence, given);
  return markup`<div class="semrole-proposition"><p class="semrole-frame">${frame && markup`<code>${frame}</code> `}<small>${notes.join(' · ')}</small></p>${roles}${alternativesMarkup(sentence, proposition)}</div>`;
}

/** One predicate, with its frame and arguments in each scheme. */
export function predicateMarkup(sentence: Sentence, propositions: readonly Proposition[]): Markup {
  const [{ predicate }] = propositions;
  const words = piecesText(sentence, predicate.spans);
  const position = positionNote(sentence, predicate);
  const readings = propositions.map((each) => propositionMarkup(sentence, each, words));
  return markup`<section class="semrole-predicate"><h3><bdi>${words}</bdi>${position && markup` <small>${position}</small>`}</h3><div>${readings}</div></section>
`;
}
