import type { Gender, Pronoun } from '@semrole/lang-en/names';

/** What a mention may be a mention of. An "it" that stands for nothing is of the last kind. */
export const KINDS = [
  'person',
  'organization',
  'place',
  'object',
  'animal',
  'event',
  'time',
  'abstract',
  'nothing',
] as const;

export const [PERSON, ORGANIZATION, PLACE] = [0, 1, 2];

/** A noun phrase, a list of them or a pronoun, as plain data that outlives its sentence. */
export interface Mention {
  type: 'proper' | 'common' | 'list' | 'pronoun';
  pronoun?: Pronoun;
  /** Its head, and the tokens of its name. */
  token: number;
  first: number;
  last: number;
  name: string;
  /** Where its name stands in the document. */
  offset: number;
  /** Its head's lemma, in lower case. */
  lemma: string;
  isPlural: boolean;
  /** Its article, or the kind of word that stands in for one. */
  determiner: string;
  /** What a title or a word such as "aunt" says. */
  gender?: Gender;
  /** Its relation in the tree. A list's later members have that of the first. */
  relation: string;
  /** The words above it in the tree, from the one that governs it upwards. */
  ancestors: number[];
  /** The verb of its clause, and the subject that this has or shares. -1 for none. */
  clause: number;
  subject: number;
  /** Whether it is the subject of a verb that has an object, or that takes a clause. */
  acts: boolean;
  /** The lemma of the word that governs it. */
  verb: string;
  /** What else the ranker knows of its place in the sentence, as hashes. */
  traits: number[];
  /** For a list, its members' places among the sentence's mentions. */
  members?: number[];
  /** For "a baker" in "Ana is a baker", the head of the subject. */
  describes?: number;
  /** A short form that the text defines for it: Norvik Steel (NVS). */
  alias?: string;
}

/** A mention with what the network made of its states. */
export interface ReadMention extends Mention {
  /** The probability of each of the `KINDS`. */
  kinds: Float32Array;
  vector: Float32Array;
}
