import type { Scheme } from '@semrole/core';
import type { FeatureSet } from '@semrole/nn-potentials';
import type { Task, TreeConvention } from '@semrole/span-candidates';

/**
 * How a parser's own role tagger is used. Unless it is off it adds the spans that it finds likely to
 * the candidates; as a `guide` its opinion is a feature, and as an `expert` it joins the product.
 */
export type TaggerUse = 'off' | 'guide' | 'expert';

/** What turns the experts' scores into decisions. It is fitted on dev. */
export interface Decoding {
  /** Added to the null role's score: below zero it trades precision for recall. */
  nullBias: number;
  /** The weight of the role tagger beside the experts, who each weigh 1. */
  taggerWeight: number;
  /** The same for the span network, in a task that has one. */
  networkWeight?: number;
  /** Scores are divided by it before they become probabilities. */
  temperature: number;
}

export const UNTUNED: Decoding = { nullBias: 0, taggerWeight: 0, temperature: 1 };

/** All that differs between PropBank spans, PropBank heads and FrameNet, as plain data. */
export interface TaskSettings {
  task: Task;
  /** Keeps the task's frames and roles apart from those of others in a shared network. */
  name: string;
  /** The name under which the experts know its frames and roles, in a task that was renamed. */
  namespace?: string;
  features: FeatureSet;
  /** The convention and the label set of the trees that it was trained on. */
  convention: TreeConvention;
  relations: string[];
  /** Whether candidates also come from the parser's close second choices. */
  secondChoices: boolean;
  tagger: TaggerUse;
  /** Whether a span may hold its own predicate, as a user's `Duty` holds "pay" in "pay the rent". */
  coversPredicates?: boolean;
  /** The roles met in training, commonest first. */
  roles: string[];
  /** The roles that occur at most once; when absent, each frame's core roles. */
  uniqueRoles?: string[];
  /** The roles that training showed for a frame, and that the lexicon lacks for it. */
  unlistedRoles?: [frame: string, roles: string[]][];
}

export function schemeOf(task: Task): Scheme {
  return task === 'framenet' ? 'framenet' : 'propbank';
}
