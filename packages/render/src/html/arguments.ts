import { spanText, type Argument, type Sentence } from '@semrole/core';
import { inTextOrder, percentage, roleNote } from '../labels.js';
import { isCircumstance, type Palette } from '../palette.js';
import { referentOf } from '../readings.js';
import { markup, type Markup } from './markup.js';

export function argumentClasses(argument: Argument, palette: Palette): string {
  const kind = isCircumstance(argument) ? ' semrole-circumstance' : '';
  return `semrole-argument semrole-hue-${palette(argument) ?? 'none'}${kind}`;
}

export function labelMarkup(argument: Argument): Markup {
  const notes = [roleNote(argument), percentage(argument.confidence)].filter(Boolean);
  return markup`<span class="semrole-label"><b>${argument.role}</b> ${notes.join(' · ')}</span>`;
}

/** Each argument's role and words, in the order of the text. */
export function argumentList(
  sentence: Sentence,
  given: readonly Argument[],
  palette: Palette,
): Markup {
  const items = inTextOrder(given).map((argument) => {
    const { text } = spanText(sentence, argument.span);
    const referent = referentOf(sentence, argument);
    const named = referent && markup` <bdi class="semrole-referent">= ${referent}</bdi>`;
    return markup`<li class="${argumentClasses(argument, palette)}">${labelMarkup(argument)} <bdi>${text}</bdi>${named}</li>`;
  });
  return markup`<ul class="semrole-roles">${items}</ul>`;
}
