import { SemroleError, type Argument, type Proposition } from '@semrole/core';
import { quote } from '../wording.js';
import { isPredicateLabel, toProposition, type Target } from './rolesets.js';
import { badColumns, checkRoleColumns, filled, type Row } from './rows.js';

/** A HEAD cell, which counts from 1 and gives the root 0, as a record's `head`. */
export function readHead(
  cell: string | undefined,
  row: Row,
  count: number,
): number | null | undefined {
  if (cell === undefined) return undefined;
  if (!/^\d+$/.test(cell) || Number(cell) > count) {
    throw new SemroleError(
      'BAD_TREE',
      `the head is ${quote(cell)}, in a sentence of ${count} words`,
      "give the governing word's number, or 0 for the root",
      { line: row.line },
    );
  }
  return Number(cell) === 0 ? null : Number(cell) - 1;
}

function readLabels(rows: readonly Row[], column: number): Argument[] {
  const items: Argument[] = [];
  let piece: Argument | undefined;
  rows.forEach((row, token) => {
    const cell = row.cells[column];
    if (/\s/.test(cell)) {
      const problem = `column ${column + 1} holds ${quote(cell)}`;
      throw badColumns(problem, 'write roles without spaces, and join two with |', row);
    }
    for (const role of filled(cell, '_')?.split('|') ?? []) {
      if (role === '' || role === '-') continue;
      if (!isPredicateLabel(role)) items.push({ role, span: [token, token + 1], head: token });
      else if (piece?.role === role && piece.span[1] === token) {
        piece.span = [piece.span[0], token + 1];
      } else items.push((piece = { role, span: [token, token + 1] }));
    }
  });
  return items;
}

/** Pairs targets with the columns from `first` on. With none, roles are not annotated. */
export function readHeadPropositions(
  rows: readonly Row[],
  targets: readonly Target[],
  first: number,
): Proposition[] {
  const count = rows[0].cells.length - first;
  if (count <= 0) return targets.map((target) => toProposition(target));
  const columns = Array.from({ length: count }, (_, index) => readLabels(rows, first + index));
  if (targets.length === 0 && columns.every((items) => items.length === 0)) return [];
  checkRoleColumns(rows, targets.length, count);
  return targets.map((target, index) => toProposition(target, columns[index]));
}
