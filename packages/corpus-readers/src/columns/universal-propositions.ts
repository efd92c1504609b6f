// Universal Propositions 1.0 has three layouts after CoNLL-U's first eight columns:
//
//   English      DEPS  MISC     sell.01  ARG0 ...
//   Portuguese   DEPS  Roleset=sell.01|Args=A0/_
//   the others   Y     sell.01  A0 ...
import type { Proposition } from '@semrole/core';
import { readHeadPropositions } from './head-words.js';
import { rolesetTarget } from './rolesets.js';
import { filled, type Row } from './rows.js';

export const CONLLU_COLUMNS = 10;
const [DEPS, MISC] = [8, 9];
const ROLE_ATTRIBUTE = /^(SRL|Roleset|Args)=/;

function isFlagged({ cells }: Row): boolean {
  return cells[DEPS].toUpperCase() === 'Y';
}

export function hasRolesInMisc(cells: readonly string[]): boolean {
  return /(^|\|)Roleset=/.test(cells[MISC] ?? '');
}

function fromFlags({ cells, line }: Row): Row {
  return { cells: [...cells.slice(0, DEPS), '_', '_', ...cells.slice(MISC)], line };
}

function fromMisc({ cells, line }: Row): Row {
  const attributes = cells[MISC].split('|');
  const valueOf = (name: string): string | undefined =>
    attributes.find((each) => each.startsWith(`${name}=`))?.slice(name.length + 1);
  const misc = attributes.filter((each) => !ROLE_ATTRIBUTE.test(each)).join('|') || '_';
  const roles = (valueOf('Args') ?? '_').split('/');
  return { cells: [...cells.slice(0, MISC), misc, valueOf('Roleset') ?? '_', ...roles], line };
}

/**
 * Brings one file's sentences into the English layout. In the flagged layout a sentence without
 * predicates is plain CoNLL-U, so earlier sentences, or else `isUp`, tell that it was annotated.
 */
export class UpLayouts {
  private isFlaggedFile: boolean;

  constructor(isUp: boolean) {
    this.isFlaggedFile = isUp;
  }

  /** The English layout pads a sentence that was not annotated with two empty cells. */
  noteLine(text: string): void {
    if (text.endsWith('\t\t')) this.isFlaggedFile = false;
  }

  normalise(rows: Row[]): Row[] {
    if (rows.some(({ cells }) => hasRolesInMisc(cells))) return rows.map(fromMisc);
    const isPlain = ({ cells }: Row): boolean =>
      cells.length === CONLLU_COLUMNS && cells[DEPS] === '_' && cells[MISC] === '_';
    this.isFlaggedFile = rows.some(isFlagged) || (this.isFlaggedFile && rows.every(isPlain));
    return this.isFlaggedFile ? rows.map(fromFlags) : rows;
  }
}

/** The propositions of rows in the English layout; undefined if they are not annotated. */
export function readUpPropositions(rows: readonly Row[]): Proposition[] | undefined {
  if (rows[0].cells.length <= CONLLU_COLUMNS) return undefined;
  const targets = rows.flatMap(({ cells }, token) => {
    const roleset = filled(cells[CONLLU_COLUMNS], '_');
    return roleset === undefined ? [] : [rolesetTarget(token, roleset)];
  });
  return readHeadPropositions(rows, targets, CONLLU_COLUMNS + 1);
}
