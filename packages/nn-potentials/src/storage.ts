import { quantisedTensors, type Potential, type Tensors } from '@semrole/core';
import { LinearPotential } from './linear/linear-potential.js';
import { NeuralPotential } from './neural/neural-potential.js';
import type { RoleProblem } from './problem.js';

export type PotentialKind = 'neural' | 'linear';

/** The potential that a learner saved. Its kind, if it is not given, is told from its tensors. */
export function loadPotential(tensors: Tensors, kind?: PotentialKind): Potential<RoleProblem> {
  const isLinear = kind === 'linear' || (kind !== 'neural' && 'conjunctions' in tensors);
  return isLinear ? LinearPotential.fromTensors(tensors) : new NeuralPotential(tensors);
}

/** The same potential with its large embedding tables at eight bits a value, a quarter the size. */
export function quantisePotential(tensors: Tensors): Tensors {
  const compact = { ...tensors };
  for (const name of ['spanTable', 'frameTable'].filter((table) => table in tensors)) {
    const { data, shape } = tensors[name];
    if (data.BYTES_PER_ELEMENT === 1) continue;
    Object.assign(compact, quantisedTensors(name, data as Float32Array, shape[1]));
  }
  return compact;
}
