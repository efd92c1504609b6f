import { SemroleError, type Argument, type Proposition } from '@semrole/core';
import { quote } from '../wording.js';
import { toProposition, type Target } from './rolesets.js';
import { checkRoleColumns, type Row } from './rows.js';

/** `*`, `(ARG0*`, `*)`, `(V*)`; `(ARG1(ARG0*)` where spans nest; `*A0)` in early CoNLL-2005 files. */
export const BRACKET_CELL = /^((?:\([^()*]+)*)\*((?:[\w-]*\))*)$/;

function badBrackets(problem: string, remedy: string, { line }: Row): SemroleError {
  return new SemroleError('BAD_BRACKETS', problem, remedy, { line });
}

/** A column's labelled spans, in the order in which they open. */
function readBrackets(rows: readonly Row[], column: number): Argument[] {
  const items: Argument[] = [];
  const open: Argument[] = [];
  rows.forEach((row, token) => {
    const cell = row.cells[column];
    if (cell === '*') return;
    const match = BRACKET_CELL.exec(cell);
    if (!match) {
      const problem = `column ${column + 1} holds ${quote(cell)}`;
      throw badBrackets(problem, 'write *, (ROLE*, *) or (ROLE*)', row);
    }
    for (const role of match[1].split('(').slice(1)) {
      const item: Argument = { role, span: [token, token] };
      items.push(item);
      open.push(item);
    }
    for (let closing = match[2].split(')').length - 1; closing > 0; closing--) {
      const item = open.pop();
      if (!item) {
        const problem = `column ${column + 1} closes a bracket that is not open`;
        throw badBrackets(problem, 'open it with (ROLE*, or remove it', row);
      }
      item.span = [item.span[0], token + 1];
    }
  });
  if (open.length > 0) {
    const [{ role, span }] = open;
    const problem = `the bracket of ${quote(role)} in column ${column + 1} is never closed`;
    throw badBrackets(problem, 'end it with *) on its last word', rows[span[0]]);
  }
  return items;
}

/** Pairs targets with the columns from `first` up to `end`. With none, roles are not annotated. */
export function readSpanPropositions(
  rows: readonly Row[],
  targets: readonly Target[],
  first: number,
  end: number,
): Proposition[] {
  if (first === end) return targets.map((target) => toProposition(target));
  const columns = Array.from({ length: end - first }, (_, index) =>
    readBrackets(rows, first + index),
  );
  // Some converters give a sentence without predicates one column of stars.
  if (targets.length === 0 && columns.every((items) => items.length === 0)) return [];
  checkRoleColumns(rows, targets.length, columns.length);
  return targets.map((target, index) => toProposition(target, columns[index]));
}
