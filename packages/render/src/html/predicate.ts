import type { Sentence } from '@semrole/core';
import { absenceNote, percentage, piecesText, positionNote, schemeName } from '../labels.js';
import type { Reading } from '../readings.js';
import { argumentList } from './arguments.js';
import { markup, type Content, type Markup } from './markup.js';

function alternativesMarkup(sentence: Sentence, { proposition, palette }: Reading): Content {
  const { scheme, predicate, alternatives = [] } = proposition;
  if (alternatives.length === 0) return undefined;
  const items = alternatives.map(({ arguments: given, probability }) => {
    const reading =
      given.length > 0
        ? argumentList(sentence, given, palette)
        : markup`<span class="semrole-note">${absenceNote(given, 'arguments')}</span>`;
    return markup`<li><small>${percentage(probability)}</small> ${reading}</li>`;
  });
  return markup`<details data-part="alternatives ${scheme} ${predicate.token}"><summary>Alternative readings (${items.length})</summary><ol class="semrole-alternatives">${items}</ol></details>`;
}

function propositionMarkup(sentence: Sentence, reading: Reading, heading: string): Markup {
  const { proposition, palette } = reading;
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
  const roles = !!given?.length && argumentList(sentence, given, palette);
  return markup`<div class="semrole-proposition"><p class="semrole-frame">${frame && markup`<code>${frame}</code> `}<small>${notes.join(' · ')}</small></p>${roles}${alternativesMarkup(sentence, reading)}</div>`;
}

/** One predicate, with its frame and arguments in each scheme. */
export function predicateMarkup(sentence: Sentence, readings: readonly Reading[]): Markup {
  const [{ predicate }] = readings.map(({ proposition }) => proposition);
  const words = piecesText(sentence, predicate.spans);
  const position = positionNote(sentence, predicate);
  const caveat = readings.find((each) => each.caveat)?.caveat;
  const names = JSON.stringify([...new Set(readings.flatMap((each) => each.names))]);
  const heading = markup`<bdi>${words}</bdi>${position && markup` <small>${position}</small>`}${caveat && markup` <strong class="semrole-caveat">${caveat}</strong>`}`;
  return markup`<section class="semrole-predicate" data-names="${names}"><h3>${heading}</h3><div>${readings.map((each) => propositionMarkup(sentence, each, words))}</div></section>
`;
}
