import { quantisedTensors, type Potential, type Tensors } from '@semrole/core';
import { LinearPotential } from './linear/linear-potential.js';
import { NeuralPotential } from './neural/neural-potential.js';
import type { RoleProblem } from './problem.js';

/** The potential that a learner of either kind saved. */
export function loadPotential(tensors: Tensors): Potential<RoleProblem> {
  return 'conjunctions' in tensors
    ? LinearPotential.fromTensors(tensors)
    : new NeuralPotential(tensors);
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
