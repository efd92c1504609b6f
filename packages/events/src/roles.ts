import { baseRole, type Argument, type Span } from '@semrole/core';
import type { Grammar, Words } from '@semrole/lang-en';
import type { EventRole } from './event.js';
import { phraseOf } from './phrases.js';

/** The event has these as `negated` and `modal`. */
const SAID_BY_EVENT = /^ARGM-(?:NEG|MOD)$/;

export interface DescribedRole {
  role: EventRole;
  /** The text with its marker in place. */
  markedText: string;
}

/** Each argument with the `C-` pieces that continue it, in the order of the sentence. */
function wholeArguments(
  words: Words,
  labelled: readonly Argument[],
  grammar: Grammar,
): Argument[][] {
  const wholes: Argument[][] = [];
  for (const argument of labelled.toSorted((first, second) => first.span[0] - second.span[0])) {
    const base = baseRole(argument.role);
    if (/^(?:C-)?R-./.test(argument.role) || SAID_BY_EVENT.test(base)) continue;
    const opened = wholes.findLast(([first]) => baseRole(first.role) === base);
    const continues = opened && [argument, opened[0]].some(({ role }) => role !== base);
    if (!continues) wholes.push([argument]);
    else if (!grammar.isRelativePronoun(words, argument.span)) opened.push(argument);
  }
  return wholes;
}

function without(marker: Span, [start, end]: Span): Span {
  return marker[0] === start ? [marker[1], end] : [start, marker[0]];
}

function describe(words: Words, pieces: readonly Argument[], grammar: Grammar): DescribedRole {
  const [{ role, span, gloss = null, core, confidence = null }] = pieces;
  const spans = pieces.map((piece) => piece.span);
  const marked = phraseOf(words.tokens, spans);
  const marker = grammar.markerOf(words, span);
  const { text, ...place } = marker
    ? phraseOf(words.tokens, spans.with(0, without(marker, span)))
    : marked;
  return {
    role: {
      role: baseRole(role),
      gloss,
      text,
      marker: marker ? phraseOf(words.tokens, [marker]).text.toLowerCase() : null,
      ...place,
      ...(core !== undefined && { core }),
      confidence,
      participants: [],
    },
    markedText: marked.text,
  };
}

export function describeRoles(
  words: Words,
  labelled: readonly Argument[],
  grammar: Grammar,
): DescribedRole[] {
  return wholeArguments(words, labelled, grammar).map((pieces) => describe(words, pieces, grammar));
}
