import { hashText, mixHash } from '@semrole/core';
import type { Entity } from '../entity.js';
import { ORGANIZATION, PERSON, type ReadMention } from '../mentions/mention.js';

/** The rows of the table into which features are hashed. */
export const FEATURE_ROWS = 8192;

/** A mention in its document. */
export interface Heard {
  mention: ReadMention;
  /** Its sentence's number, and its own among that sentence's mentions. */
  sentence: number;
  rank: number;

  isQuoted: boolean;
  isSpeaker: boolean;
  /** Whom it may stand for, likeliest first. A noun phrase is sure of itself. */
  odds: [Entity, number][];
}

/** What the ranker is asked: which of these the pronoun stands for, if any. */
export interface Question {
  pronoun: ReadMention;
  candidates: ReadMention[];
  /** Rows of the feature table: as many for "none of them" as for each candidate after it. */
  features: Int32Array;
}

/**
 * The ranker cannot tell "he" from "she". It learns only whether a candidate agrees, and it reads no
 * states for them, since an encoder has learnt which gender goes with which occupation.
 */
export function isGendered({ lemma }: ReadMention): boolean {
  return lemma === 'he' || lemma === 'she';
}

function bucket(value: number, edges: readonly number[]): number {
  let index = 0;
  while (index < edges.length && value >= edges[index]) index++;
  return index;
}

const COUNTS = [0.5, 1.5, 2.5, 3.5, 5.5, 8.5, 13.5, 21.5, 34.5];
const FEW = [0.3, 0.8, 1.6, 4];
const SHARES = [0.05, 0.2, 0.5, 0.8];
const LIKENESS = [0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.7];

function likeliestKind({ kinds }: ReadMention): number {
  return kinds.indexOf(Math.max(...kinds));
}

function hashOf(...values: (number | boolean)[]): number {
  let hash = 0;
  for (const value of values) hash = mixHash(hash, Number(value));
  return hash;
}

const formOf = ({ type, pronoun }: ReadMention): number => hashText(pronoun?.form ?? type);
const isSubject = ({ relation }: ReadMention): boolean => relation.startsWith('nsubj');

function pronounFeatures({ mention, rank, isQuoted }: Heard, count: number): number[] {
  const readsStates = !isGendered(mention);
  return [
    formOf(mention),
    hashOf(Math.min(rank, 3), isQuoted),
    bucket(count, COUNTS),
    readsStates ? likeliestKind(mention) : -1,
    readsStates ? bucket(mention.kinds[mention.kinds.length - 1], SHARES) : -1,
    ...mention.traits,
  ];
}

/** How the two stand in one tree, which decides whether they may be the same: "Ana saw her". */
function binding(pronoun: ReadMention, candidate: ReadMention): number[] {
  const governor = candidate.ancestors.at(0) ?? -1;
  const above = pronoun.ancestors.indexOf(governor);
  const isOwnSubject = pronoun.subject === candidate.token;
  const isInside = pronoun.ancestors.includes(candidate.token);
  const relation = hashText(pronoun.relation);
  return [
    hashOf(isOwnSubject, pronoun.clause === candidate.clause, formOf(pronoun), relation),
    hashOf(Math.min(above, 3), isSubject(candidate), isSubject(pronoun)),
    hashOf(isInside, pronoun.ancestors[0] === candidate.token, formOf(pronoun)),
    hashOf(bucket(pronoun.token - candidate.token, COUNTS), formOf(pronoun)),
    hashOf(above >= 0, candidate.traits[6], pronoun.traits[2]),
  ];
}

function agreement({ lemma }: ReadMention, entity: Entity | undefined): number[] {
  if (!entity) return [-1, -1, -1];
  const { pronouns, gender, isGenderStated } = entity;
  const own = pronouns[lemma as keyof Entity['pronouns']];
  const others = pronouns.he + pronouns.she + pronouns.it + pronouns.they - own;
  return [
    hashOf(gender === undefined ? 0 : gender === lemma ? 1 : 2, isGenderStated),
    hashOf(bucket(own, FEW), bucket(others, FEW)),
    hashOf(bucket(entity.personSum / entity.phrases, SHARES), entity.isProper),
  ];
}

/** What stands between a candidate and the pronoun. */
interface Between {
  candidates: number;
  subjects: number;
  people: number;
  /** The entities that a nearer candidate stands for. */
  entities: Set<Entity | undefined>;
}

/** What all the candidates together show. */
interface Field {
  /** How much of the latest two sentences is about each entity. A subject counts double. */
  salience: Map<Entity, number>;
  /** Whom the subject of the pronoun's own clause stands for: "he saw him" is about two. */
  subject?: Entity;
  /** And whom the latest such pronoun stood for. */
  latest?: Entity;
}

function fieldOf(asking: Heard, candidates: readonly Heard[]): Field {
  const field: Field = { salience: new Map() };
  for (const { mention, odds, sentence } of candidates) {
    if (odds.length === 0) continue;
    const [[entity, share]] = odds;
    if (mention.pronoun) field.latest ??= entity;
    if (sentence === asking.sentence && mention.token === asking.mention.subject)
      field.subject = entity;
    if (sentence < asking.sentence - 2) continue;
    field.salience.set(
      entity,
      (field.salience.get(entity) ?? 0) + share * (isSubject(mention) ? 2 : 1),
    );
  }
  return field;
}

function candidateFeatures(asking: Heard, heard: Heard, between: Between, field: Field): number[] {
  const [pronoun, { mention, odds }] = [asking.mention, heard];
  const [entity, share] = odds.at(0) ?? [undefined, 0];
  const distance = asking.sentence - heard.sentence;
  const near = Math.min(distance, 3);
  const readsStates = !isGendered(pronoun);
  const likeness = mention.kinds.reduce((sum, odd, kind) => sum + odd * pronoun.kinds[kind], 0);
  return [
    bucket(distance, COUNTS),

    bucket((entity && field.salience.get(entity)) ?? 0, COUNTS),
    entity && entity === field.subject
      ? hashOf(formOf(pronoun), hashText(pronoun.relation))
      : Number(!field.subject),
    hashOf(entity === field.latest, !field.latest, isSubject(pronoun)),
    hashOf(near, formOf(mention)),
    hashOf(near, isSubject(mention), isSubject(pronoun), formOf(pronoun)),
    hashOf(near, Math.min(heard.rank, 2), Math.min(asking.rank, 2)),
    bucket(between.candidates, COUNTS),
    hashOf(Math.min(between.subjects, 4), isSubject(mention)),
    Math.min(between.people, 5),
    hashOf(Math.min(between.entities.size, 6), between.entities.has(entity)),
    hashOf(formOf(mention), mention.isPlural),
    hashOf(hashText(mention.determiner), mention.isPlural),
    hashOf(mention.relation === pronoun.relation, mention.verb === pronoun.verb),
    hashOf(heard.isQuoted, asking.isQuoted, heard.isSpeaker, asking.isSpeaker),
    mention.pronoun ? bucket(share, SHARES) : -1,
    hashOf(bucket(entity?.mentions ?? 0, COUNTS), entity?.isProper ?? false),
    readsStates ? hashOf(likeliestKind(mention), mention.isPlural) : -1,
    readsStates ? bucket(likeness, LIKENESS) : -1,
    readsStates ? hashOf(bucket(mention.kinds[ORGANIZATION], SHARES), mention.isPlural) : -1,
    ...agreement(pronoun, entity),
    ...(distance === 0 ? binding(pronoun, mention) : [-1, -1, -1, -1, -1]),
    ...mention.traits,
  ];
}

/** The question for a pronoun. Its candidates come nearest first. */
export function questionOf(asking: Heard, candidates: readonly Heard[]): Question {
  const own = pronounFeatures(asking, candidates.length);
  const between: Between = { candidates: 0, subjects: 0, people: 0, entities: new Set() };
  const field = fieldOf(asking, candidates);
  const rows = candidates.map((heard) => {
    const row = candidateFeatures(asking, heard, between, field);
    between.candidates++;
    between.subjects += Number(isSubject(heard.mention));
    between.people += Number(!heard.mention.pronoun && heard.mention.kinds[PERSON] > 0.5);
    between.entities.add(heard.odds.at(0)?.[0]);
    return row;
  });
  const group = isGendered(asking.mention) ? 1 : asking.mention.isPlural ? 2 : 3;
  const width = own.length + rows[0].length;
  const features = new Int32Array(2 * width * (rows.length + 1));
  let next = 0;
  // Each feature has a row for all pronouns, and one for this group of them.
  const add = (slot: number, value: number): void => {
    const hash = mixHash(slot, value);
    features[next++] = (hash >>> 8) % FEATURE_ROWS;
    features[next++] = (mixHash(hash, group) >>> 8) % FEATURE_ROWS;
  };
  for (let slot = 0; slot < width; slot++) add(-1 - slot, own[slot] ?? 0);
  for (const row of rows) {
    own.forEach((value, slot) => add(slot, value));
    row.forEach((value, slot) => add(own.length + slot, value));
  }
  return {
    pronoun: asking.mention,
    candidates: candidates.map(({ mention }) => mention),
    features,
  };
}
