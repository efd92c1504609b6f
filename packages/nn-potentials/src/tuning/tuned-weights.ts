import { quantisedTensors, readMatrix, requireTensor, type Tensors } from '@semrole/core';
import {
  DenseAdagrad,
  SparseAdagrad,
  wasmEngine,
  type Matrix,
  type Workspace,
} from '@semrole/kernels';
import { Variable, type Dense } from '@semrole/kernels/layers';
import { INITIAL_SQUARES } from '../learner.js';

/** The weights of a stored network, as floats that Adagrad moves. */
export class TunedWeights {
  private readonly dense = new Map<string, DenseAdagrad>();
  private readonly sparse = new Map<string, SparseAdagrad>();

  constructor(
    private readonly workspace: Workspace,
    private readonly tensors: Tensors,
  ) {}

  variable(name: string): Variable {
    const optimiser = new DenseAdagrad(this.load(name), INITIAL_SQUARES);
    this.dense.set(name, optimiser);
    return new Variable(optimiser.weights, () => optimiser.gradient);
  }

  /** A layer on the encoder's states passes no gradient on, since they are frozen. */
  layer(name: string, input: 'frozen' | 'learning'): Dense {
    const { value, gradient } = this.variable(name);
    return {
      linear: {
        outputs: value.rows,
        forward: (y, x) => wasmEngine.multiplyTransposedB(y, x, value),
        learning: {
          addInputGradient(dX, dY) {
            if (input === 'learning') wasmEngine.multiply(dX, dY, value);
          },
          addWeightGradient: (dY, x) => wasmEngine.multiplyTransposedA(gradient, dY, x),
        },
      },
      bias: this.variable(`${name}.bias`),
    };
  }

  /** A large table, whose few rows in use the caller moves itself. */
  table(name: string): SparseAdagrad {
    const optimiser = new SparseAdagrad(this.load(name), INITIAL_SQUARES);
    this.sparse.set(name, optimiser);
    return optimiser;
  }

  step(rate: number): void {
    for (const optimiser of this.dense.values()) optimiser.step(rate);
  }

  /** Eight bits would round most steps of a layer away, so only the large tables have them. */
  toTensors(): Tensors {
    const tensors = { ...this.tensors };
    for (const [name, { weights }] of [...this.dense, ...this.sparse]) {
      const { rows, columns, data } = weights;
      if (this.sparse.has(name) && `${name}:scales` in tensors) {
        Object.assign(tensors, quantisedTensors(name, data, columns));
      } else {
        tensors[name] = { shape: [rows, columns], data: data.slice() };
        Reflect.deleteProperty(tensors, `${name}:scales`);
      }
    }
    return tensors;
  }

  private load(name: string): Matrix {
    const [rows, columns] = requireTensor(this.tensors, name).shape;
    return this.workspace.matrix(rows, columns, readMatrix(this.tensors, name));
  }
}
