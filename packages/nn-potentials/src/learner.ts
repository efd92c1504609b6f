import type { Tensors } from '@semrole/core';
import type { RoleProblem } from './problem.js';

/** Given a spans × roles array of scores, returns the gradient of the loss with respect to them. */
export type LossGradient = (scores: Float32Array) => Float32Array;

/** A potential in training. */
export interface Learner {
  /** One step: forward, backward from the score gradients, and Adagrad. */
  learn(problem: RoleProblem, lossGradient: LossGradient): void;
  /** What `loadPotential` takes. The floats are live views: copy them to keep them. */
  toTensors(): Tensors;
  /** What else `restore` needs in order to go on exactly from here. Live views too. */
  optimiserState(): Tensors;
  restore(weights: Tensors, optimiserState: Tensors): void;
}

/** Adagrad's sum of squares starts here, which damps the first steps of every weight. */
export const INITIAL_SQUARES = 0.1;
