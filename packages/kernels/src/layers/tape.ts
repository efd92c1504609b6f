import { mixHash } from '@semrole/core';
import {
  addDropped,
  addProduct,
  addRow,
  gatedRows,
  gatherRows,
  leakyRectify,
  leakyRectifyBackward,
  rectify,
  rectifyBackward,
  scatterRows,
  sumRows,
  wasmEngine,
  type GatedInputs,
  type Workspace,
} from '../index.js';
import { Variable } from './variable.js';
import type { Dense, Linear } from './weights.js';

const LEAK = 0.1;

type GatedVariables = Pick<GatedInputs, 'ids' | 'shares'> &
  Record<'x' | 'own' | 'table' | 'basis' | 'probes', Variable>;

/**
 * One run through the network. Each operation computes its result and, when the tape is learning,
 * records its backward half. The matrices last as long as the workspace's current scope.
 */
export class Tape {
  private readonly backwardSteps: (() => void)[] = [];
  /** How many masks have been drawn. Each one's number is its salt. */
  masksDrawn = 0;

  constructor(
    readonly workspace: Workspace,
    private readonly isLearning: boolean = false,
    /** Each dropout acts as if it were applied this many times. */
    private readonly dropoutStrength: number = 1,
  ) {}

  record(backwardStep: () => void): void {
    if (this.isLearning) this.backwardSteps.push(backwardStep);
  }

  /** Carries the gradients that the losses have set back to the weights. */
  backward(): void {
    for (const step of this.backwardSteps.toReversed()) step();
  }

  zeros(rows: number, columns: number): Variable {
    return new Variable(this.workspace.matrix(rows, columns));
  }

  /** y += x · Wᵀ */
  addLinear(y: Variable, linear: Linear, x: Variable): void {
    linear.forward(y.value, x.value);
    this.record(() => {
      if (!x.isFrozen) linear.learning?.addInputGradient(x.gradient, y.gradient);
      linear.learning?.addWeightGradient(y.gradient, x.value);
    });
  }

  /** x · Wᵀ + b, added to `y` if one is given. */
  dense({ linear, bias }: Dense, x: Variable, given?: Variable): Variable {
    if (given) addRow(given.value, bias.value);
    const y = given ?? new Variable(this.workspace.filled(x.value.rows, bias.value));
    this.record(() => sumRows(bias.gradient, y.gradient));
    this.addLinear(y, linear, x);
    return y;
  }

  /** A dense layer and a leaky ReLU. */
  hidden(layer: Dense, x: Variable): Variable {
    const y = this.dense(layer, x);
    leakyRectify(y.value, LEAK);
    this.record(() => leakyRectifyBackward(y.gradient, y.value, LEAK));
    return y;
  }

  /** A ReLU in place. */
  rectify(y: Variable): void {
    rectify(y.value);
    this.record(() => rectifyBackward(y.gradient, y.value));
  }

  /** first · second */
  multiply(first: Variable, second: Variable): Variable {
    const y = this.zeros(first.value.rows, second.value.columns);
    wasmEngine.multiply(y.value, first.value, second.value);
    this.record(() => {
      wasmEngine.multiplyTransposedB(first.gradient, y.gradient, second.value);
      wasmEngine.multiplyTransposedA(second.gradient, first.value, y.gradient);
    });
    return y;
  }

  /** first · secondᵀ */
  multiplyTransposed(first: Variable, second: Variable): Variable {
    const y = this.zeros(first.value.rows, second.value.rows);
    wasmEngine.multiplyTransposedB(y.value, first.value, second.value);
    this.record(() => {
      wasmEngine.multiply(first.gradient, y.gradient, second.value);
      wasmEngine.multiplyTransposedA(second.gradient, y.gradient, first.value);
    });
    return y;
  }

  /** Row i of y += scale · row ids[i] of x. A negative id adds nothing. */
  addRows(y: Variable, x: Variable, ids: Int32Array, scale: number = 1): void {
    gatherRows(y.value, x.value, ids, scale);
    this.record(() => scatterRows(x.gradient, y.gradient, ids, scale));
  }

  rows(x: Variable, ids: Int32Array): Variable {
    const y = this.zeros(ids.length, x.value.columns);
    this.addRows(y, x, ids);
    return y;
  }

  /** y += first ⊙ second */
  addProduct(y: Variable, first: Variable, second: Variable): void {
    addProduct(y.value, first.value, second.value);
    this.record(() => {
      addProduct(first.gradient, y.gradient, second.value);
      addProduct(second.gradient, y.gradient, first.value);
    });
  }

  /** y = ReLU(x + own + gate ⊙ own gate + table[ids] + shares · basis), and y · probesᵀ. */
  gatedRows({ x, own, table, ids, shares, basis, probes }: GatedVariables): [Variable, Variable] {
    const { workspace } = this;
    const [rows, width] = [ids.length, table.value.columns];
    const y = new Variable(workspace.reserved(rows, width));
    const dots = new Variable(workspace.reserved(rows, 2));
    // prettier-ignore
    gatedRows(y.value, dots.value, {
      x: x.value, own: own.value, table: table.value, ids, shares, basis: basis.value, probes: probes.value,
    });
    this.record(() => {
      const dY = y.gradient;
      wasmEngine.multiply(dY, dots.gradient, probes.value);
      wasmEngine.multiplyTransposedA(probes.gradient, dots.gradient, y.value);
      rectifyBackward(dY, y.value);
      scatterRows(table.gradient, dY, ids);
      wasmEngine.multiplyTransposedA(basis.gradient, shares, dY);
      const [[plain, gate], [ownPlain, ownGate]] = [x.halves(), own.halves()];
      gatherRows(
        plain.gradient,
        dY,
        ids.map((_, row) => row),
      );
      sumRows(ownPlain.gradient, dY);
      addProduct(gate.gradient, dY, workspace.filled(rows, ownGate.value));
      const dOwnGates = workspace.matrix(rows, width);
      addProduct(dOwnGates, dY, gate.value);
      sumRows(ownGate.gradient, dOwnGates);
    });
    return [y, dots];
  }

  /** Rows with one seed share a mask. Without seeds there is no dropout. */
  dropout(x: Variable, rate: number, seeds: Int32Array | undefined): Variable {
    if (seeds === undefined) return x;
    const strengthened = this.dropoutStrength === 1 ? rate : 1 - (1 - rate) ** this.dropoutStrength;
    const mask = { rate: strengthened, seeds, salt: mixHash(0, ++this.masksDrawn) };
    const y = this.zeros(x.value.rows, x.value.columns);
    y.isFrozen = x.isFrozen;
    addDropped(y.value, x.value, mask);
    this.record(() => addDropped(x.gradient, y.gradient, mask));
    return y;
  }
}
