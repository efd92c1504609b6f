/** One name or several, in any letter case. */
export type Names = string | readonly string[];

/** An event must pass every filter that is given. */
export interface EventOptions {
  /** Dictionary forms of the predicate: `sell`. */
  lemma?: Names;
  /** Rolesets or frames: `sell.01`, `Commerce_sell`. */
  frame?: Names;
  /** Universal parts of speech of the predicate: `VERB`. */
  upos?: Names;
  /** What the text says of it: `fact`, `reported` and so on. */
  factuality?: Names;
  /** Words in the name of one of its participants: `Norvik`. */
  participant?: Names;
  /** The least confidence of an event, from 0 to 1. One without a confidence passes. */
  minConfidence?: number;
  /** Keeps the events that have no roles. */
  keepEmpty?: boolean;
  /** Gives every proposition, also a light verb or half of a compound. */
  allPredicates?: boolean;
  /** When the text was written, as `2024-03-11`, unless its document says so. It dates "yesterday". */
  date?: string;
  /** The record's own field that says when it was written. It goes before `date`. */
  dateColumn?: string;
  /** The language tag of propositions that name none, such as a corpus's. English by default. */
  language?: string;
}

/** Whether a filter lets a value through. */
export function admits(filter: Names | undefined, value: string | null): boolean {
  if (filter === undefined) return true;
  return [filter].flat().some((name) => name.trim().toLowerCase() === value?.toLowerCase());
}
