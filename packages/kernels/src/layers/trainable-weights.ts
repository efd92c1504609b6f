import { quantisedTensors, Random, readMatrix, requireTensor, type Tensors } from '@semrole/core';
import type { Matrix, Workspace } from '../index.js';
import type { Arithmetic, Products } from './products.js';
import { Variable } from './variable.js';
import type { Linear, Weights } from './weights.js';

const STATE_PARTS = ['weights', 'means', 'squares'] as const;

/** A matrix with what its optimiser remembers of it. */
type Parameter = { weights: Matrix; means?: Matrix; squares: Matrix };

/** Weights that learn, each with an optimiser of its own, such as `AdamW` or `DenseAdagrad`. */
export class TrainableWeights<
  Optimiser extends Parameter & { gradient: Matrix },
> implements Weights {
  /** Those that get their gradients from a tape. */
  readonly parameters = new Map<string, Optimiser>();
  private readonly all = new Map<string, Parameter>();
  private readonly linears: { weights: Matrix; products: Products }[] = [];

  /** They start at random, or from a stored network. */
  constructor(
    readonly workspace: Workspace,
    private readonly start: Random | Tensors,
    private readonly optimiserOf: (weights: Matrix) => Optimiser,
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
    const parameter = this.add(name, [rows, columns], this.optimiserOf, deviation);
    this.parameters.set(name, parameter);
    return new Variable(parameter.weights, () => parameter.gradient);
  }

  /** A matrix that is saved with the others, but that the caller moves, such as a sparse table. */
  add<Own extends Parameter>(
    name: string,
    [rows, columns]: readonly number[],
    optimiserOf: (weights: Matrix) => Own,
    deviation: number = 0,
  ): Own {
    const parameter = optimiserOf(this.workspace.matrix(rows, columns));
    if (this.start instanceof Random) this.start.fill(parameter.weights.data, deviation);
    else parameter.weights.data.set(readMatrix(this.start, name));
    this.all.set(name, parameter);
    return parameter;
  }

  /** Runs `work` on the weights as they now stand, in a scope of the workspace. */
  scoped<Result>(work: () => Result): Result {
    return this.workspace.scoped(() => {
      for (const entry of this.linears) entry.products = this.arithmetic(entry.weights);
      return work();
    });
  }

  /** What `StoredWeights` reads. By default all but the biases have eight bits a value. */
  toTensors(isQuantised = (_name: string, rows: number): boolean => rows > 1): Tensors {
    const tensors: Tensors = {};
    for (const [name, { weights }] of this.all) {
      const { rows, columns, data } = weights;
      if (isQuantised(name, rows)) Object.assign(tensors, quantisedTensors(name, data, columns));
      else tensors[name] = { shape: [rows, columns], data: data.slice() };
    }
    return tensors;
  }

  /** A copy of the exact weights and the optimisers' moments. */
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

  private stateMatrices(): (readonly [string, Matrix])[] {
    return [...this.all].flatMap(([name, parameter]) =>
      STATE_PARTS.flatMap((part) =>
        parameter[part] ? [[`${part}.${name}`, parameter[part]] as const] : [],
      ),
    );
  }
}
