import { nestTensors, unnestTensors, type Tensors } from '@semrole/core';
import type { Learner } from '@semrole/nn-potentials';

export function copyTensors(tensors: Tensors): Tensors {
  return Object.fromEntries(
    Object.entries(tensors).map(([name, { shape, data }]) => [name, { shape, data: data.slice() }]),
  );
}

/** average = past · average + (1 - past) · weights, in place, for every tensor of floats. */
export function blendInto(average: Tensors, weights: Tensors, past: number): void {
  for (const [name, { data }] of Object.entries(average)) {
    if (data[Symbol.toStringTag] !== 'Float32Array') continue;
    const [blend, latest] = [data, weights[name].data] as Float32Array[];
    for (let at = 0; at < blend.length; at++)
      blend[at] = latest[at] + past * (blend[at] - latest[at]);
  }
}

/** Live views, so they must be written out before the next step. */
export function learnerState(learner: Learner): Tensors {
  return {
    ...nestTensors('weights', learner.toTensors()),
    ...nestTensors('optimiser', learner.optimiserState()),
  };
}

export function restoreLearner(learner: Learner, state: Tensors): void {
  learner.restore(unnestTensors('weights', state) ?? {}, unnestTensors('optimiser', state) ?? {});
}
