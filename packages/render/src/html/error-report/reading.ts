import { spanContains, type Argument, type Predicate, type Sentence } from '@semrole/core';
import { inTextOrder } from '../../labels.js';
import { byRole } from '../../palette.js';
import { argumentClasses, labelMarkup } from '../arguments.js';
import { directionOf } from '../direction.js';
import { markup, type Markup } from '../markup.js';

type Flags = ReadonlyMap<Argument, string>;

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
  const badge = flag && markup` <strong class="flag">✗ ${flag}</strong>`;
  return markup`<span class="${argumentClasses(argument, byRole)}"><span class="words">${words}</span> <span dir="ltr">${labelMarkup(argument)}${badge}</span></span>`;
}

function layerLine(
  sentence: Sentence,
  predicate: Predicate,
  layer: readonly Argument[],
  flags: Flags,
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
      markup`${gap}${argument ? argumentBox(argument, words, flags.get(argument)) : words}`,
    );
  }
  return markup`<p class="reading" dir="${directionOf(sentence.text)}">${pieces}</p>`;
}

/** The sentence with its predicate marked, and a labelled box around each argument. */
export function readingMarkup(
  sentence: Sentence,
  predicate: Predicate,
  given: readonly Argument[],
  flags: Flags,
): Markup[] {
  return layersOf(given).map((layer) => layerLine(sentence, predicate, layer, flags));
}
