import {
  DependencyTree,
  hasTree,
  ownFields,
  type Proposition,
  type ProseRecord,
  type SentenceRecord,
} from '@semrole/core';
import type { Words } from '@semrole/lang-en';
import type { SentenceEvent } from './event.js';
import { grammarOf } from './grammars.js';
import { areHeadWords, withPhrases } from './head-words.js';
import { admits, checkEventOptions, type EventOptions } from './options.js';
import { freeName } from './own-names.js';
import { phraseOf } from './phrases.js';
import { describeRoles, type DescribedRole } from './roles.js';

const EVENT_FIELDS = new Set(
  'sentence scheme lemma frame meaning start end pieces upos negated modal confidence roles'.split(
    ' ',
  ),
);

export interface DescribedEvent {
  /** Without the user's own fields. */
  event: SentenceEvent;
  roles: DescribedRole[];
}

function describeEvent(
  { file, line, id, text: sentence, offset, sourceMap }: ProseRecord,
  words: Words,
  proposition: Proposition,
  options: EventOptions,
): DescribedEvent {
  const { frame = null, meaning = null, confidence = null, predicate } = proposition;
  const grammar = grammarOf(proposition.language ?? options.language);
  const token = words.tokens[predicate.token];
  const roles = describeRoles(words, proposition.arguments ?? [], grammar);
  const event: SentenceEvent = {
    ...(file !== undefined && { file }),
    ...(line !== undefined && { line }),
    ...(id !== undefined && { id }),
    sentence,
    ...(offset !== undefined && { offset }),
    ...(sourceMap && { sourceMap }),
    scheme: proposition.scheme ?? 'propbank',
    lemma: predicate.lemma ?? token.lemma ?? token.text.toLowerCase(),
    frame,
    meaning,
    ...phraseOf(words.tokens, predicate.spans),
    upos: token.upos ?? null,
    negated: grammar.isNegated(words, proposition),
    modal: grammar.modalOf(words, proposition) ?? null,
    confidence,
    roles: roles.map(({ role }) => role),
  };
  return { event, roles };
}

function passes(event: SentenceEvent, options: EventOptions): boolean {
  const { minConfidence = 0, keepEmpty = false } = options;
  return (
    (keepEmpty || event.roles.length > 0) &&
    (event.confidence ?? 1) >= minConfidence &&
    admits(options.lemma, event.lemma) &&
    admits(options.frame, event.frame) &&
    admits(options.upos, event.upos)
  );
}

/** The events that pass the filters, which the caller has checked. */
export function describeEvents(record: SentenceRecord, options: EventOptions): DescribedEvent[] {
  const { tokens, propositions } = record;
  if (!tokens || !propositions?.length) return [];
  const tree = hasTree(tokens) ? DependencyTree.fromTokens(tokens) : undefined;
  const phrased =
    tree && areHeadWords(propositions)
      ? propositions.map((proposition) => withPhrases(proposition, { tokens, tree }))
      : propositions;
  return phrased
    .map((proposition) => describeEvent(record, { tokens, tree }, proposition, options))
    .filter(({ event }) => passes(event, options));
}

function passedThrough(record: SentenceRecord): Record<string, unknown> {
  const own = ownFields(record);
  return Object.fromEntries(
    Object.entries(own).map(([name, value]) => [
      freeName(
        name,
        (free) => EVENT_FIELDS.has(free) || (free !== name && Object.hasOwn(own, free)),
      ),
      value,
    ]),
  );
}

/** Who did what in a labelled sentence: one event a proposition. A failed record has none. */
export function eventsOf(sentence: SentenceRecord, options: EventOptions = {}): SentenceEvent[] {
  checkEventOptions(options);
  const own = passedThrough(sentence);
  return describeEvents(sentence, options).map(({ event }) => ({ ...event, ...own }));
}
