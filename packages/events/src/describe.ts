import {
  DependencyTree,
  hasTree,
  type Proposition,
  type ProseRecord,
  type SentenceRecord,
} from '@semrole/core';
import type { Grammar, Reading, Stance, Words } from '@semrole/lang-en';
import { eventDate } from './dates.js';
import type { SentenceEvent } from './event.js';
import { grammarOf } from './grammars.js';
import { areHeadWords, withPhrases } from './head-words.js';
import { eventIds, parentsOf } from './identity.js';
import type { EventOptions } from './options.js';
import { phraseOf } from './phrases.js';
import { describeRoles, joinNames, outsideRole, type DescribedRole } from './roles.js';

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

const TIME_ROLE = /^(?:ARGM-TMP|Time)$/;

function namesIn(roles: readonly DescribedRole[], name: string): string | null {
  const own = roles.filter(({ role }) => role.role === name);
  return joinNames(own.flatMap(({ role }) => role.participants));
}

/** The source as written, or a pronoun's referent. The writer's own "I" is no source. */
function saidBy(setting: Setting, { source }: Stance): string | null {
  if (typeof source !== 'object') return source ?? null;
  const [{ role }] = describeRoles(setting, [{ role: 'ARG0', span: source }]);
  const { referent, upos } = setting.words.tokens[source[0]];
  const isPronoun = source[1] - source[0] === 1 && upos === 'PRON';
  if (isPronoun && referent)
    return referent.name === setting.record.sourceContext?.author ? null : referent.name;
  return /^(?:I|we|my|our)$/i.test(role.text) ? null : role.text;
}

/** The roles that the sentence's surroundings add: its lead-in's subject and its line's stamp. */
function outsideRoles({ record }: Setting, reading: Reading): DescribedRole[] {
  const { proposition, leadInSubject: subject, isMain } = reading;
  const stamp = isMain ? record.sourceContext?.stamp : undefined;
  const isFrameNet = proposition.scheme === 'framenet';
  const isOwnScheme =
    !isFrameNet && proposition.arguments?.some(({ role }) => !role.includes('ARG'));
  return [
    ...(stamp && !isOwnScheme
      ? [outsideRole(isFrameNet ? 'Time' : 'ARGM-TMP', stamp, 'stamp')]
      : []),
    ...(subject ? [outsideRole(subject.role, subject.text, 'lead-in')] : []),
  ];
}

function describeEvent(
  setting: Setting,
  reading: Reading,
  identity: Pick<SentenceEvent, 'event_id' | 'parent_event'>,
): Pick<DescribedEvent, 'event' | 'roles'> {
  const { record, words } = setting;
  const { proposition, stance } = reading;
  const { file, line, id, text: sentence, offset, sourceMap, sourceContext } = record;
  const { frame = null, meaning = null, confidence = null, predicate } = proposition;
  const token = words.tokens[predicate.token];
  const own = describeRoles(setting, proposition.arguments ?? []);
  const roles = [...outsideRoles(setting, reading), ...own];
  const times = own.filter(({ role }) => TIME_ROLE.test(role.role)).map((time) => time.markedText);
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
    said_by: saidBy(setting, stance),
    arg0_name: namesIn(roles, 'ARG0'),
    arg1_name: namesIn(roles, 'ARG1'),
    event_date: eventDate(setting, reading, times) ?? null,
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
    (index) => readings[index].isRow,
  );
  return readings.map((reading, index) => {
    const parent = parents[index];
    const identity = {
      event_id: ids[index],
      parent_event: parent === undefined ? null : ids[parent],
    };
    return {
      ...describeEvent(setting, reading, identity),
      proposition: propositions.at(reading.index) ?? reading.proposition,
      isRow: reading.isRow,
    };
  });
}
