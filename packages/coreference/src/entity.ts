import type { Participant } from '@semrole/core';
import type { Gender } from '@semrole/lang-en/names';

/** Someone or something that a document speaks of, with what it has shown of them so far. */
export interface Entity {
  name: string;
  offset?: number;
  isProper: boolean;
  members?: Participant[];
  /** What a title or a word such as "aunt" says, and else a given name. */
  gender?: Gender;
  isGenderStated: boolean;
  /** How often it was mentioned, and how often by each pronoun. A doubtful mention counts in part. */
  mentions: number;
  pronouns: Record<'he' | 'she' | 'it' | 'they', number>;
  /** The probability that it is a person, summed over the phrases that name it. */
  personSum: number;
  phrases: number;
}

export function newEntity(name: string, offset: number | undefined, isProper: boolean): Entity {
  return {
    name,
    offset,
    isProper,
    members: undefined,
    gender: undefined,
    isGenderStated: false,
    mentions: 0,
    pronouns: { he: 0, she: 0, it: 0, they: 0 },
    personSum: 0,
    phrases: 0,
  };
}

export function participantOf({ name, offset, members }: Entity, certainty: number): Participant {
  const confidence = Math.round(certainty * 100) / 100;
  return {
    name,
    ...(offset !== undefined && { offset }),
    confidence,
    ...(members && { members: members.map((member) => ({ ...member, confidence })) }),
  };
}
