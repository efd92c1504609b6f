import {
  DependencyTree,
  hasTree,
  type Participant,
  type Proposition,
  type ProseRecord,
  type SentenceRecord,
} from '@semrole/core';
import { wordsOf, type Grammar, type Reading, type Stance, type Words } from '@semrole/lang-en';
import { eventDate } from './dates.js';
import type { SentenceEvent } from './event.js';
import { grammarOf } from './grammars.js';
import { areHeadWords, withPhrases } from './head-words.js';
import { eventIds, parentsOf } from './identity.js';
import type { EventOptions } from './options.js';
import { phraseOf } from './phrases.js';
import { describeRoles, joinNames, outsideRole, type DescribedRole } from './roles.js';

export interface DescribedEvent {
  /** Without the user's own fields, and with `undefined` for those that it lacks. */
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
  const participants: Participant[] = [];
  for (const { role } of roles) if (role.role === name) participants.push(...role.participants);
  return joinNames(participants);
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
  if (!stamp && !subject) return [];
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

/** One literal, and so one shape: spreading in the fields that may be absent took a tenth of the time. */
function describeEvent(
  setting: Setting,
  reading: Reading,
  id: number,
  parent: number | null,
): Pick<DescribedEvent, 'event' | 'roles'> {
  const { record, words } = setting;
  const [{ proposition }, stance] = [reading, reading.stance()];
  const { predicate } = proposition;
  const token = words.tokens[predicate.token];
  const own = describeRoles(setting, proposition.arguments ?? []);
  const roles = outsideRoles(setting, reading).concat(own);
  const times = own.filter(({ role }) => TIME_ROLE.test(role.role)).map((time) => time.markedText);
  const { text, start, end, pieces } = phraseOf(words.tokens, predicate.spans);
  const event: SentenceEvent = {
    file: record.file,
    line: record.line,
    page: record.sourceContext?.page ?? null,
    id: record.id,
    sentence: record.text,
    offset: record.offset,
    sourceMap: record.sourceMap,
    scheme: proposition.scheme ?? 'propbank',
    lemma: predicate.lemma ?? token.lemma ?? token.text.toLowerCase(),
    frame: proposition.frame ?? null,
    meaning: proposition.meaning ?? null,
    text,
    start,
    end,
    pieces,
    upos: token.upos ?? null,
    factuality: stance.factuality ?? null,
    negated: stance.negated,
    modal: stance.modal ?? null,
    said_by: saidBy(setting, stance),
    arg0_name: namesIn(roles, 'ARG0'),
    arg1_name: namesIn(roles, 'ARG1'),
    event_date: eventDate(setting, reading, stance, times) ?? null,
    event_id: id,
    parent_event: parent,
    confidence: proposition.confidence ?? null,
    roles: roles.map(({ role }) => role),
  };
  return { event, roles };
}

/** The events of a labelled sentence, before any filter: all of them, or only its rows. */
export function describeSentence(
  record: SentenceRecord,
  options: EventOptions,
  wantsAll: boolean,
): DescribedEvent[] {
  const { tokens, propositions } = record;
  if (!tokens || !propositions?.length) return [];
  const tree = hasTree(tokens) ? DependencyTree.fromTokens(tokens) : undefined;
  const phrased =
    tree && areHeadWords(propositions)
      ? propositions.map((proposition) => withPhrases(proposition, { tokens, tree }))
      : propositions;
  const grammar = grammarOf(propositions[0].language ?? options.language);
  const setting = { record, words: wordsOf(tokens, tree), grammar, options };
  const readings = grammar.read(setting.words, phrased, record.sourceContext);
  const ids = eventIds(
    record,
    readings.map(({ proposition }) => tokens[proposition.predicate.token]),
  );
  const parents = parentsOf(
    readings.map(({ proposition }) => proposition),
    (index) => readings[index].isRow,
  );
  const described: DescribedEvent[] = [];
  readings.forEach((reading, index) => {
    const [{ isRow }, parent] = [reading, parents[index]];
    if (!isRow && !wantsAll) return;
    const { event, roles } = describeEvent(
      setting,
      reading,
      ids[index],
      parent === undefined ? null : ids[parent],
    );
    described.push({
      event,
      roles,
      proposition: propositions.at(reading.index) ?? reading.proposition,
      isRow,
    });
  });
  return described;
}
