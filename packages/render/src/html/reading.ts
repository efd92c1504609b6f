import { spanContains, type Argument, type Predicate, type Sentence } from '@semrole/core';
import { inTextOrder, paletteIndex, percentage } from '../labels.js';
import { markup, type Markup } from './markup.js';

/** A word to show on an argument that is wrong, such as "missed". */
export type FlagOf = (argument: Argument) => string | undefined;

/** Arguments that overlap, as annotated FrameNet ones can, go on lines of their own. */
function layersOf(given: readonly Argument[]): Argument[][] {
  const layers: Argument[][] = [[]];
  for (const argument of inTextOrder(given)) {
    const free = layers.find((layer) => (layer.at(-1)?.span[1] ?? 0) <= argument.span[0]);
    if (free) free.push(argument);
    else layers.push([argument]);
  }
  return layers;
}

function gapBefore({ text, tokens }: Sentence, index: number): string {
  return index === 0 ? '' : text.slice(tokens[index - 1].end, tokens[index].start);
}

function argumentBox(argument: Argument, words: Markup[], flag: string | undefined): Markup {
  const { role, gloss, confidence } = argument;
  const notes = [gloss, confidence === undefined ? '' : percentage(confidence)].filter(Boolean);
  const classes = `semrole-argument semrole-hue-${paletteIndex(role) ?? 'none'}`;
  const badge = flag && markup` <strong class="semrole-flag">✗ ${flag}</strong>`;
  const label = markup`<b>${role}</b> ${notes.join(' · ')}${badge}`;
  return markup`<span class="${classes}"><span class="semrole-words">${words}</span> <span class="semrole-label">${label}</span></span>`;
}

function layerLine(
  sentence: Sentence,
  predicate: Predicate,
  layer: readonly Argument[],
  flagOf?: FlagOf,
): Markup {
  const word = (index: number): Markup => {
    const { text } = sentence.tokens[index];
    const isTarget = predicate.spans.some((span) => spanContains(span, index));
    return isTarget ? markup`<mark>${text}</mark>` : markup`${text}`;
  };
  const starting = new Map(layer.map((argument) => [argument.span[0], argument]));
  const pieces: Markup[] = [];
  for (let index = 0; index < sentence.tokens.length;) {
    const argument = starting.get(index);
    const end = argument?.span[1] ?? index + 1;
    const gap = gapBefore(sentence, index);
    const words = [word(index)];
    while (++index < end) words.push(markup`${gapBefore(sentence, index)}${word(index)}`);
    pieces.push(
      markup`${gap}${argument ? argumentBox(argument, words, flagOf?.(argument)) : words}`,
    );
  }
  return markup`<p class="semrole-reading">${pieces}</p>`;
}

/** The sentence with its predicate marked, and a labelled box around each argument. */
export function readingMarkup(
  sentence: Sentence,
  predicate: Predicate,
  given: readonly Argument[],
  flagOf?: FlagOf,
): Markup[] {
  return layersOf(given).map((layer) => layerLine(sentence, predicate, layer, flagOf));
}
