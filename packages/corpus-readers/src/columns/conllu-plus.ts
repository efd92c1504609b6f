// CoNLL-U Plus names its columns in its first line. Universal Propositions 2.0 is such a file:
//
//   # global.columns = ID UP:PRED UP:ARGHEADS UP:ARGSPANS
//   2  sell.01  A0:1|A1:4  A0:1-1|A1:3-4
import { SemroleError, spanContains, type Argument, type Proposition } from '@semrole/core';
import { MISSING_WORD } from '../fields.js';
import { plural, quote } from '../wording.js';
import { rolesetTarget, toProposition } from './rolesets.js';
import { badColumns, filled, type Row } from './rows.js';

const STANDARD = 'ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC'.split(' ');
const [ROLESET, HEADS, SPANS] = ['UP:PRED', 'UP:ARGHEADS', 'UP:ARGSPANS'];
const DECLARATION = /^\s*#\s*global\.columns\s*=(.*)$/is;
const ITEM = /^(.+):(\d+)(?:-(\d+))?$/;

function readItems(cell: string | undefined, row: Row, count: number): Argument[] {
  return (filled(cell, '_')?.split('|') ?? []).map((item) => {
    const [, role, first, last = first] = ITEM.exec(item) ?? [];
    const [start, end] = [Number(first) - 1, Number(last)];
    if (start >= 0 && start < end && end <= count) return { role, span: [start, end] };
    throw new SemroleError(
      'BAD_SPAN',
      `the argument is ${quote(item)}, in a sentence of ${plural(count, 'word')}`,
      'write its role and its words, counted from 1, as in A0:2 or A0:1-2',
      { line: row.line },
    );
  });
}

/** The two cells list the same arguments. A head that no span of its role holds stands alone. */
function pairItems(heads: readonly Argument[], spans: readonly Argument[]): Argument[] {
  if (heads.length === 0) return [...spans];
  return heads.map(({ role, span: word }, index) => {
    const fits = (other?: Argument): boolean =>
      other?.role === role && spanContains(other.span, word[0]);
    return { role, span: [spans[index], ...spans].find(fits)?.span ?? word, head: word[0] };
  });
}

export class PlusColumns {
  private constructor(private readonly names: readonly string[]) {}

  /** The columns that a comment declares, if it is a declaration. */
  static declaredBy(comment: string): PlusColumns | undefined {
    const names = DECLARATION.exec(comment)?.[1].match(/\S+/g);
    if (!names) return undefined;
    return new PlusColumns(names.map((name) => name.toUpperCase().replace(/^UP:PREDS$/, ROLESET)));
  }

  get count(): number {
    return this.names.length;
  }

  get hasWords(): boolean {
    return this.names.includes('FORM');
  }

  get hasRoles(): boolean {
    return this.names.includes(ROLESET);
  }

  checkWidth(rows: readonly Row[]): void {
    const ragged = rows.find(({ cells }) => cells.length !== this.count);
    if (!ragged) return;
    const problem = `the line has ${plural(ragged.cells.length, 'column')}, and global.columns names ${this.count}`;
    throw badColumns(problem, 'give each column a cell, with _ for an empty one', ragged);
  }

  /** The row with CoNLL-U's own ten columns. */
  standardRow(row: Row, index: number): Row {
    const absent = [String(index + 1), MISSING_WORD];
    const cells = STANDARD.map((name, column) => this.cell(row, name) ?? absent[column] ?? '_');
    return { cells, line: row.line };
  }

  /** The filled cells of the project's own columns, by name. */
  ownCells(row: Row): Record<string, string> | undefined {
    const known = [...STANDARD, ROLESET, HEADS, SPANS];
    const entries = this.names
      .map((name, column) => [name, row.cells[column]])
      .filter(([name, cell]) => !known.includes(name) && filled(cell, '_'));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  propositions(rows: readonly Row[]): Proposition[] | undefined {
    if (!this.hasRoles) return undefined;
    const hasArguments = this.names.includes(HEADS) || this.names.includes(SPANS);
    return rows.flatMap((row, token) => {
      const roleset = filled(this.cell(row, ROLESET), '_');
      if (roleset === undefined) return [];
      const [heads, spans] = [HEADS, SPANS].map((name) =>
        readItems(this.cell(row, name), row, rows.length),
      );
      const items = hasArguments ? pairItems(heads, spans) : undefined;
      return [toProposition(rolesetTarget(token, roleset), items)];
    });
  }

  private cell({ cells }: Row, name: string): string | undefined {
    return cells[this.names.indexOf(name)];
  }
}
