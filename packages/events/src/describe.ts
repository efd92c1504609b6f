import {
  DependencyTree,
  hasTree,
  type Proposition,
  type ProseRecord,
  type SentenceRecord,
} from '@semrole/core';
import type { Grammar, Reading, Words } from '@semrole/lang-en';
import type { SentenceEvent } from './event.js';
import { grammarOf } from './grammars.js';
import { areHeadWords, withPhrases } from './head-words.js';
import { eventIds, parentsOf } from './identity.js';
import type { EventOptions } from './options.js';
import { phraseOf } from './phrases.js';
import { describeRoles, type DescribedRole } from './roles.js';

export interface DescribedEvent {
  /** Without the user's own fields. */
  event: SentenceEvent;
  roles: DescribedRole[];
  /** The record's proposition from which it was made. */
  proposition: Proposition;
  /** Whether it is a row when the user asks for nothing else. */
  isRow: boolean;
}

/** What all the events of a sentence are described from. */
export interface Setting {
  record: ProseRecord;
  words: Words;
  grammar: Grammar;
  options: EventOptions;
}

function describeEvent(
  setting: Setting,
  { proposition, stance }: Reading,
  identity: Pick<SentenceEvent, 'event_id' | 'parent_event'>,
): Pick<DescribedEvent, 'event' | 'roles'> {
  const { record, words, grammar } = setting;
  const { file, line, id, text: sentence, offset, sourceMap, sourceContext } = record;
  const { frame = null, meaning = null, confidence = null, predicate } = proposition;
  const token = words.tokens[predicate.token];
  const roles = describeRoles(words, proposition.arguments ?? [], grammar);
  const event: SentenceEvent = {
    ...(file !== undefined && { file }),
    ...(line !== undefined && { line }),
    page: sourceContext?.page ?? null,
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
    factuality: stance.factuality ?? null,
    negated: stance.negated,
    modal: stance.modal ?? null,
    said_by: null,
    arg0_name: null,
    arg1_name: null,
    event_date: null,
    ...identity,
    confidence,
    roles: roles.map(({ role }) => role),
  };
  return { event, roles };
}

/** Every event of a labelled sentence, before any filter. */
export function describeSentence(record: SentenceRecord, options: EventOptions): DescribedEvent[] {
  const { tokens, propositions } = record;
  if (!tokens || !propositions?.length) return [];
  const tree = hasTree(tokens) ? DependencyTree.fromTokens(tokens) : undefined;
  const phrased =
    tree && areHeadWords(propositions)
      ? propositions.map((proposition) => withPhrases(proposition, { tokens, tree }))
      : propositions;
  const grammar = grammarOf(propositions[0].language ?? options.language);
  const setting = { record, words: { tokens, tree }, grammar, options };
  const readings = grammar.read(setting.words, phrased, record.sourceContext);
  const ids = eventIds(
    record,
    readings.map(({ proposition }) => tokens[proposition.predicate.token]),
  );
  const parents = parentsOf(
    readings.map(({ proposition }) => proposition),
    (index) => readings[index].isRow && Boolean(readings[index].proposition.arguments?.length),
  );
  return readings.map((reading, index) => {
    const parent = parents[index];
    const identity = {
      event_id: ids[index],
      parent_event: parent === undefined ? null : ids[parent],
    };
    return {
      ...describeEvent(setting, reading, identity),
      proposition: propositions[reading.index],
      isRow: reading.isRow,
    };
  });
}
