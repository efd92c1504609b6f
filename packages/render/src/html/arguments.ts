import { spanText, type Argument, type Sentence } from '@semrole/core';
import { inTextOrder, paletteIndex, percentage, roleNote } from '../labels.js';
import { markup, type Markup } from './markup.js';

export function argumentClasses(argument: Argument): string {
  return `semrole-argument semrole-hue-${paletteIndex(argument) ?? 'none'}`;
}

export function labelMarkup(argument: Argument): Markup {
  const notes = [roleNote(argument), percentage(argument.confidence)].filter(Boolean);
  return markup`<span class="semrole-label"><b>${argument.role}</b> ${notes.join(' · ')}</span>`;
}

/** Each argument's role and words, in the order of the text. */
export function argumentList(sentence: Sentence, given: readonly Argument[]): Markup {
  const items = inTextOrder(given).map((argument) => {
    const { text } = spanText(sentence, argument.span);
    return markup`<li class="${argumentClasses(argument)}">${labelMarkup(argument)} <bdi>${text}</bdi></li>`;
  });
  return markup`<ul class="semrole-roles">${items}</ul>`;
}
