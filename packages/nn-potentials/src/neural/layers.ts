import {
  addRow,
  gatherSum,
  type Bags,
  type Engine,
  type Matrix,
  type QuantisedTable,
  type Workspace,
} from '@semrole/kernels';

/** The embedding tables, of which a step touches few rows. */
export const TABLES = ['spanTable', 'frameTable', 'roleTable', 'roleBias'] as const;

/** The weights that every step touches. */
export const DENSE = [
  'spanWeights',
  'spanBias',
  'frameWeights',
  'roleWeights',
  'frameRoleBias',
] as const;

export type WeightName = (typeof TABLES)[number] | (typeof DENSE)[number];

/** The sum of each bag's rows. */
export function embed(workspace: Workspace, table: Matrix | QuantisedTable, bags: Bags): Matrix {
  const sums = workspace.matrix(bags.offsets.length - 1, table.columns);
  gatherSum(sums, table, bags);
  return sums;
}

/** e_s for every span: its own bag's sum, plus the predicate's, which is bag 0. */
export function embedSpans(
  workspace: Workspace,
  table: Matrix | QuantisedTable,
  bags: Bags,
): Matrix {
  const sums = embed(workspace, table, bags);
  const spans = sums.rowRange(1, sums.rows);
  addRow(spans, sums.rowRange(0, 1));
  return spans;
}

/** X · W, plus `bias` on every row. */
export function affine(engine: Engine, input: Matrix, weights: Matrix, bias?: Matrix): Matrix {
  const output = input.workspace.matrix(input.rows, weights.columns);
  engine.multiply(output, input, weights);
  if (bias) addRow(output, bias);
  return output;
}

/** Equation 3 for every pair, plus each role's bias: a new spans × roles array. */
export function scorePairs(
  engine: Engine,
  spans: Matrix,
  frameRoles: Matrix,
  roleBiases: Matrix,
): Float32Array {
  const scores = spans.workspace.matrix(spans.rows, frameRoles.rows);
  engine.multiplyTransposedB(scores, spans, frameRoles);
  // A column of biases lies in memory just as a row of them does.
  addRow(scores, roleBiases);
  return scores.data.slice();
}
