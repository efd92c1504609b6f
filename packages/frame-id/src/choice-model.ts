import {
  KeyTable,
  readJson,
  jsonTensor,
  requireTensor,
  vectorTensor,
  type Tensors,
} from '@semrole/core';
import { fitWeights, type Choice, type Fitting } from './likelihood.js';

/** A log-linear model over integer feature keys: p(option) ∝ exp Σ weight(key). */
export class ChoiceModel {
  private readonly table: KeyTable;

  private constructor(
    keys: Int32Array,
    private readonly weights: Int8Array,
    private readonly scale: number,
  ) {
    this.table = new KeyTable(keys);
  }

  /** Keeps the largest weights, at five bytes each. They are rounded now, so saving changes nothing. */
  static train(
    choices: readonly Choice[],
    fitting: Fitting & { mostFeatures: number },
  ): ChoiceModel {
    const { keys, weights } = fitWeights(choices, fitting);
    const sizes = weights.map(Math.abs).sort();
    const scale = (sizes.at(-1) || 1) / 127;
    const least = Math.max(scale / 2, sizes.at(-fitting.mostFeatures - 1) ?? 0);
    const isKept = (_: number, index: number): boolean => Math.abs(weights[index]) > least;
    const rounded = Int8Array.from(weights.filter(isKept), (weight) => Math.round(weight / scale));
    return new ChoiceModel(keys.filter(isKept), rounded, scale);
  }

  static fromTensors(tensors: Tensors): ChoiceModel {
    return new ChoiceModel(
      requireTensor(tensors, 'keys').data as Int32Array,
      requireTensor(tensors, 'weights').data as Int8Array,
      readJson(tensors, 'scale') as number,
    );
  }

  /** A copy that is trained further, and keeps every weight that rounding leaves. */
  fineTune(choices: readonly Choice[], fitting: Fitting): ChoiceModel {
    const start = { keys: this.table.keys, weightOf: (key: number) => this.score([key]) };
    return ChoiceModel.train(choices, { ...fitting, start, mostFeatures: Infinity });
  }

  toTensors(): Tensors {
    return {
      keys: vectorTensor(this.table.keys),
      weights: vectorTensor(this.weights),
      scale: jsonTensor(this.scale),
    };
  }

  score(keys: readonly number[]): number {
    let sum = 0;
    for (const key of keys) {
      const index = this.table.find(key);
      if (index >= 0) sum += this.weights[index];
    }
    return sum * this.scale;
  }
}
