import { baseRole, type Argument, type Participant, type Span } from '@semrole/core';
import { tokenise } from '@semrole/lang-en';
import type { Setting } from './describe.js';
import type { EventRole } from './event.js';
import { participantsOf } from './participants/index.js';
import { phraseOf } from './phrases.js';

/** The event has these as `negated` and `modal`. */
const SAID_BY_EVENT = /^ARGM-(?:NEG|MOD)$/;
/** These say when or how, and name nobody. */
const NAMES_NOBODY =
  /^(?:ARGM-(?:TMP|MNR|DIS|ADV|EXT|ADJ|LVB|PRR)|Time|Manner|Duration|Degree|Frequency)$/;

export interface DescribedRole {
  role: EventRole;
  /** The text with its marker in place. */
  markedText: string;
}

/** Each argument with the `C-` pieces that continue it, in the order of the sentence. */
function wholeArguments({ words, grammar }: Setting, labelled: readonly Argument[]): Argument[][] {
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

function describe({ record, words, grammar }: Setting, pieces: readonly Argument[]): DescribedRole {
  const [{ role: labelled, span, gloss = null, core, confidence = null }] = pieces;
  const name = baseRole(labelled);
  const marked = pieces.map((piece) => piece.span);
  const marker = grammar.markerOf(words, span);
  const spans = marker ? marked.with(0, without(marker, span)) : marked;
  const { text, start, end, pieces: ranges } = phraseOf(words.tokens, spans);
  const role: EventRole = {
    role: name,
    gloss,
    text,
    marker: marker ? phraseOf(words.tokens, [marker]).text.toLowerCase() : null,
    start,
    end,
    confidence,
    participants: NAMES_NOBODY.test(name) ? [] : participantsOf(record, words, spans),
  };
  if (ranges) role.pieces = ranges;
  if (core !== undefined) role.core = core;
  return { role, markedText: marker ? phraseOf(words.tokens, marked).text : text };
}

export function describeRoles(setting: Setting, labelled: readonly Argument[]): DescribedRole[] {
  return wholeArguments(setting, labelled).map((pieces) => describe(setting, pieces));
}

/** Names without an offset, as the record does not say where its lead-in stands. */
function participantsOfLeadIn(text: string): Participant[] {
  const tokens = tokenise(text);
  const named = participantsOf({ text }, { tokens }, [[0, tokens.length]]);
  return named.map(({ name, confidence }) => ({ name, confidence }));
}

/** A role whose words stand outside the sentence. */
export function outsideRole(role: string, text: string, from: 'lead-in' | 'stamp'): DescribedRole {
  const participants = from === 'lead-in' ? participantsOfLeadIn(text) : [];
  const place = { start: 0, end: 0, from };
  return {
    role: { role, gloss: null, text, marker: null, ...place, confidence: null, participants },
    markedText: text,
  };
}

/** Participants' names as one cell. */
export function joinNames(participants: readonly Participant[]): string | null {
  return [...new Set(participants.map(({ name }) => name))].join('; ') || null;
}
