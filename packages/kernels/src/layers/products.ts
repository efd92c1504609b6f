import { multiplyPacked, PackedLines, type Engine, type Matrix } from '../index.js';
import { multiplyByLines } from './weights.js';

/** The products of a linear map W, for as long as W stays as it is. */
export interface Products {
  /** y += x · Wᵀ */
  forward(y: Matrix, x: Matrix): void;
  /** dX += dY · W */
  addInputGradient(dX: Matrix, dY: Matrix): void;
  /** dW += dYᵀ · x */
  addWeightGradient(dW: Matrix, dY: Matrix, x: Matrix): void;
}

export type Arithmetic = (weights: Matrix) => Products;

/** Rounds the operands to twelve bits: far less noise than dropout makes, at twice the speed. */
export const integerArithmetic: Arithmetic = (weights) => {
  const [rows, columns] = [PackedLines.ofRows(weights), PackedLines.ofColumns(weights)];
  return {
    forward: (y, x) => multiplyByLines(y, x, rows),
    addInputGradient: (dX, dY) => multiplyByLines(dX, dY, columns),
    addWeightGradient: (dW, dY, x) =>
      dW.workspace.scoped(() =>
        multiplyPacked(dW, PackedLines.ofColumns(dY), PackedLines.ofColumns(x)),
      ),
  };
};

export function floatArithmetic(engine: Engine): Arithmetic {
  return (weights) => ({
    forward: (y, x) => engine.multiplyTransposedB(y, x, weights),
    addInputGradient: (dX, dY) => engine.multiply(dX, dY, weights),
    addWeightGradient: (dW, dY, x) => engine.multiplyTransposedA(dW, dY, x),
  });
}
