import type { Matrix } from '../index.js';

/** A matrix and the loss's gradient with respect to it, which takes no room until it is used. */
export class Variable {
  private madeGradient?: Matrix;

  constructor(
    readonly value: Matrix,
    private readonly makeGradient = (): Matrix => value.workspace.matrix(value.rows, value.columns),
  ) {}

  get gradient(): Matrix {
    return (this.madeGradient ??= this.makeGradient());
  }

  columns(start: number, count: number): Variable {
    return new Variable(this.value.columnRange(start, start + count), () =>
      this.gradient.columnRange(start, start + count),
    );
  }

  rows(start: number, count: number): Variable {
    return new Variable(this.value.rowRange(start, start + count), () =>
      this.gradient.rowRange(start, start + count),
    );
  }
}
