import { ownFields, type Proposition, type SentenceRecord } from '@semrole/core';
import { describeSentence, type DescribedEvent } from './describe.js';
import type { SentenceEvent } from './event.js';
import { checkEventOptions } from './option-rules.js';
import { admits, type EventOptions, type Names } from './options.js';
import { freeName } from './own-names.js';

function wordsOf(name: string): string {
  return ` ${
    name
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join(' ') ?? name
  } `;
}

/** Whether the name of one of its participants holds those words. */
function hasParticipant({ roles }: SentenceEvent, wanted: Names): boolean {
  const names = roles.flatMap(({ participants }) => participants.map(({ name }) => wordsOf(name)));
  return [wanted].flat().some((words) => names.some((name) => name.includes(wordsOf(words))));
}

/** Whether the user asks for predicates that are no rows by default. */
function wantsAll({ lemma, frame, upos, allPredicates = false }: EventOptions): boolean {
  return allPredicates || (lemma ?? frame ?? upos) !== undefined;
}

function passes({ event, isRow }: DescribedEvent, options: EventOptions): boolean {
  const { lemma, frame, upos, minConfidence = 0 } = options;
  return (
    (isRow || wantsAll(options) || event.roles.length === 0) &&
    (event.confidence ?? 1) >= minConfidence &&
    admits(lemma, event.lemma) &&
    admits(frame, event.frame) &&
    admits(upos, event.upos) &&
    admits(options.factuality, event.factuality) &&
    (options.participant === undefined || hasParticipant(event, options.participant))
  );
}

/** The events that pass the filters, which the caller has checked. */
export function describeEvents(record: SentenceRecord, options: EventOptions): DescribedEvent[] {
  return describeSentence(record, options, wantsAll(options) || options.keepEmpty === true).filter(
    (described) => passes(described, options),
  );
}

function withOwnFields(event: SentenceEvent, own: Record<string, unknown>): SentenceEvent {
  const renamed = Object.entries(own).map(([name, value]) => {
    const isTaken = (free: string): boolean =>
      Object.hasOwn(event, free) || (free !== name && Object.hasOwn(own, free));
    return [freeName(name, isTaken), value] as const;
  });
  const ours = Object.entries(event).filter(([, value]) => value !== undefined);
  return Object.fromEntries([...ours, ...renamed]) as SentenceEvent;
}

/** Who did what in a labelled sentence, and whether it happened. A failed record has no events. */
export function eventsOf(sentence: SentenceRecord, options: EventOptions = {}): SentenceEvent[] {
  checkEventOptions(options);
  const own = ownFields(sentence);
  return describeEvents(sentence, options).map(({ event }) => withOwnFields(event, own));
}

/** The event of each proposition that is a row by default, for a view that draws propositions. */
export function eventsByProposition(
  sentence: SentenceRecord,
  options: Pick<EventOptions, 'language' | 'date' | 'dateColumn'> = {},
): Map<Proposition, SentenceEvent> {
  checkEventOptions(options);
  // Of two events from one proposition the first counts: the second is a verb that was left out.
  const described = describeEvents(sentence, options).reverse();
  return new Map(described.map(({ proposition, event }) => [proposition, event]));
}
