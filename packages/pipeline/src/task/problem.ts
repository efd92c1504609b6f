import type { Proposition, Span } from '@semrole/core';
import type { RoleProblem } from '@semrole/nn-potentials';
import type { FrameRoles } from './role-inventory.js';

export type FramedProposition = Proposition & { frame: string };

/** One predicate's spans and roles, as the lattice needs them. */
export interface Choice {
  spans: Span[];
  heads: number[];
  frame: FrameRoles;
}

/** A choice as training keeps it: plain data, which crosses threads and lies in experiment folders. */
export interface Problem extends Choice {
  features: RoleProblem;
  /** The role tagger's spans × roles scores, when it is an expert. */
  taggerScores?: Float32Array;
}
