import type { Matrix } from '../index.js';

/** A matrix and the loss's gradient with respect to it, which takes no room until it is used. */
export class Variable {
  /** Nothing learns from its gradient, so a layer need not work it out. */
  isFrozen = false;
  private madeGradient?: Matrix;

  constructor(
    readonly value: Matrix,
    private readonly makeGradient = (): Matrix => value.workspace.matrix(value.rows, value.columns),
  ) {}

  static frozen(value: Matrix): Variable {
    const variable = new Variable(value);
    variable.isFrozen = true;
    return variable;
  }

  get gradient(): Matrix {
    return (this.madeGradient ??= this.makeGradient());
  }

  columns(start: number, count: number): Variable {
    return new Variable(this.value.columnRange(start, start + count), () =>
      this.gradient.columnRange(start, start + count),
    );
  }

  /** The left and the right half of the columns. */
  halves(): [Variable, Variable] {
    const half = this.value.columns / 2;
    return [this.columns(0, half), this.columns(half, half)];
  }

  rows(start: number, count: number): Variable {
    return new Variable(this.value.rowRange(start, start + count), () =>
      this.gradient.rowRange(start, start + count),
    );
  }
}
