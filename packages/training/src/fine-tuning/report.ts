import type { EpochReport } from '@semrole/core';

/** One measure on the same sentences, in percent. `after` is never the lower. */
export interface BeforeAndAfter {
  before: number;
  after: number;
}

/** What fine-tuning did to one task. */
export interface FineTuningReport {
  /** The dev set that was given, a part of the data, or all of it if it was too little to spare any. */
  measuredOn: 'dev' | 'held-back' | 'training';
  sentences: number;
  /** How many of those were trained on, themselves or as copies. */
  seen: number;
  /** The name of the task that it started from, if the model keeps that too. */
  keptTask?: string;
  /** F1, with predicates and frames given. */
  roles: BeforeAndAfter;
  /** Accuracy, with predicates given. Absent if the sentences name no frames. */
  frames?: BeforeAndAfter;
  /** F1. Unmarked words that the start takes for predicates are not counted. */
  predicates: BeforeAndAfter;
  /** The parts that only got worse, and so are the start's still. */
  unchanged: ('roles' | 'frames' | 'predicates')[];
  /** Each with the known role that it started from, and whether it took that one's place. */
  newRoles: { name: string; source: string; replaces: boolean }[];
  history: EpochReport[];
  /** The epoch whose weights were kept, where 0 is before the first. */
  keptEpoch: number;
}
