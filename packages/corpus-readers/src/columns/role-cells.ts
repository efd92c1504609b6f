import {
  DependencyTree,
  hasTree,
  SemroleError,
  spanContains,
  type Argument,
  type Proposition,
} from '@semrole/core';
import type { Table } from './table.js';

/** How a format spells a role: `ARG0` or `A0`. */
export type Spelling = (role: string) => string;

export function predicatePieces({ predicate }: Proposition): Argument[] {
  return predicate.spans.map((span, index) => ({ role: index === 0 ? 'V' : 'C-V', span }));
}

function bracketColumn(table: Table, proposition: Proposition, spell: Spelling): string[] {
  const cells = table.sentence.tokens.map(() => ({ opening: '', closing: '' }));
  const items = [...predicatePieces(proposition), ...(proposition.arguments ?? [])].sort(
    (one, other) => one.span[0] - other.span[0] || other.span[1] - one.span[1],
  );
  const openEnds: number[] = [];
  for (const { role, span } of items) {
    const [start, end] = span;
    while ((openEnds.at(-1) ?? Infinity) <= start) openEnds.pop();
    if (end > (openEnds.at(-1) ?? Infinity)) {
      table.lose('spans that cross another span of their predicate');
      continue;
    }
    openEnds.push(end);
    cells[start].opening += `(${table.label(spell(role), /[*()]/g)}`;
    cells[end - 1].closing += ')';
  }
  return cells.map(({ opening, closing }) => `${opening}*${closing}`);
}

function byRow(table: Table, columns: readonly string[][]): string[][] {
  return table.sentence.tokens.map((_, token) => columns.map((column) => column[token]));
}

/** Each word's cells in the role columns of a span format. */
export function bracketCells(table: Table, spell: Spelling = String): string[][] {
  const columns = table.annotated().map((proposition) => bracketColumn(table, proposition, spell));
  return byRow(table, columns);
}

function headFinder(table: Table): (argument: Argument) => number {
  const { tokens } = table.sentence;
  const tree = hasTree(tokens) ? DependencyTree.fromTokens(tokens) : undefined;
  return ({ span, head }) => {
    if (span[1] - span[0] === 1) return span[0];
    table.lose('the extents of spans, of which only the head word is marked');
    if (head !== undefined && Number.isInteger(head) && spanContains(span, head)) return head;
    if (tree) return tree.spanHead(span);
    throw new SemroleError(
      'MISSING_LAYER',
      'the format marks head words, and the sentence has no dependency tree to find them in',
      'give their `trees`, or write a format that holds spans',
    );
  };
}

/** Each word's cells in the role columns of a head-word format. */
export function headCells(
  table: Table,
  { spell = String, marksPredicate }: { spell?: Spelling; marksPredicate: boolean },
): string[][] {
  const headOf = headFinder(table);
  const columns = table.annotated().map((proposition) => {
    const labels = table.sentence.tokens.map((): string[] => []);
    for (const { role, span } of predicatePieces(proposition)) {
      for (let token = span[0]; token < span[1]; token++) {
        if (marksPredicate) labels[token].push(role);
        else if (token !== proposition.predicate.token)
          table.lose('the further words of predicates such as "pick up"');
      }
    }
    for (const argument of proposition.arguments ?? []) {
      labels[headOf(argument)].push(table.label(spell(argument.role), /\|/g));
    }
    return labels.map((cell) => cell.join('|') || '_');
  });
  return byRow(table, columns);
}
