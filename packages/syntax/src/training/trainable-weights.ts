import { quantisedTensors, requireTensor, type Random, type Tensors } from '@semrole/core';
import { AdamW, type AdamWStep, type Matrix, type Workspace } from '@semrole/kernels';
import { Variable, type Linear, type Weights } from '@semrole/kernels/layers';
import type { Arithmetic, Products } from './products.js';

const STATE_PARTS = ['weights', 'means', 'squares'] as const;

/** Weights that start at random and are moved by AdamW. */
export class TrainableWeights implements Weights {
  readonly parameters = new Map<string, AdamW>();
  private readonly linears: { weights: Matrix; products: Products }[] = [];

  constructor(
    readonly workspace: Workspace,
    private readonly random: Random,
    private readonly arithmetic: Arithmetic,
  ) {}

  linear(name: string, inputs: number, outputs: number, gain: number = 1): Linear {
    const { value: weights, gradient } = this.table(name, outputs, inputs, gain / inputs ** 0.5);
    const entry = { weights, products: this.arithmetic(weights) };
    this.linears.push(entry);
    return {
      outputs,
      forward: (y, x) => entry.products.forward(y, x),
      learning: {
        addInputGradient: (dX, dY) => entry.products.addInputGradient(dX, dY),
        addWeightGradient: (dY, x) => entry.products.addWeightGradient(gradient, dY, x),
      },
    };
  }

  table(name: string, rows: number, columns: number, deviation: number = 0): Variable {
    const parameter = new AdamW(this.workspace.matrix(rows, columns));
    this.random.fill(parameter.weights.data, deviation);
    this.parameters.set(name, parameter);
    return new Variable(parameter.weights, () => parameter.gradient);
  }

  /** Runs `work` on the weights as they now stand, in a scope of the workspace. */
  scoped<Result>(work: () => Result): Result {
    return this.workspace.scoped(() => {
      for (const entry of this.linears) entry.products = this.arithmetic(entry.weights);
      return work();
    });
  }

  gradientNorm(): number {
    let squares = 0;
    for (const parameter of this.parameters.values()) squares += parameter.squaredGradientNorm();
    return Math.sqrt(squares);
  }

  step(step: AdamWStep): void {
    for (const parameter of this.parameters.values()) parameter.step(step);
  }

  /** What `StoredWeights` reads: biases as floats, and the rest at eight bits a value. */
  quantised(): Tensors {
    const tensors: Tensors = {};
    for (const [name, { weights }] of this.parameters) {
      const { rows, columns, data } = weights;
      if (rows === 1) tensors[name] = { shape: [rows, columns], data: data.slice() };
      else Object.assign(tensors, quantisedTensors(name, data, columns));
    }
    return tensors;
  }

  /** A copy of the exact weights and the optimiser's moments. */
  state(): Tensors {
    return Object.fromEntries(
      this.stateMatrices().map(([name, { rows, columns, data }]) => [
        name,
        { shape: [rows, columns], data: data.slice() },
      ]),
    );
  }

  restore(state: Tensors): void {
    for (const [name, matrix] of this.stateMatrices()) {
      matrix.data.set(requireTensor(state, name).data);
    }
  }

  private stateMatrices(): [string, Matrix][] {
    return [...this.parameters].flatMap(([name, parameter]) =>
      STATE_PARTS.map((part): [string, Matrix] => [`${part}.${name}`, parameter[part]]),
    );
  }
}
