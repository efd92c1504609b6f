import { spanText, type Predicate, type Sentence } from '@semrole/core';
import { markup, type Markup } from './markup.js';

/**
 * The sentence's own text with the words of predicates marked, those of `bare` ones faintly. Nothing
 * comes between its words, so that it can be searched and copied.
 */
export function markedText(
  sentence: Sentence,
  predicates: readonly Predicate[],
  bare: readonly Predicate[] = [],
): Markup {
  const isBare = new Map<number, boolean>();
  for (const group of [bare, predicates]) {
    for (const [start, end] of group.flatMap(({ spans }) => spans)) {
      for (let token = start; token < end; token++) isBare.set(token, group === bare);
    }
  }
  let cursor = 0;
  const pieces = [...isBare]
    .sort(([first], [second]) => first - second)
    .map(([token, isFaint]) => {
      const { text, start, end } = spanText(sentence, [token, token + 1]);
      const before = sentence.text.slice(cursor, start);
      cursor = end;
      return markup`${before}<mark${isFaint && markup` class="semrole-bare"`}>${text}</mark>`;
    });
  return markup`${pieces}${sentence.text.slice(cursor)}`;
}
