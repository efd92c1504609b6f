import { parseRecord, type Proposition, type SentenceRecord } from '@semrole/core';
import { defined } from '../fields.js';
import type { ParseOptions } from '../formats.js';
import { tabbedCells } from '../lines.js';
import { refuseConll2008 } from './conll2008.js';
import { readHead, readHeadPropositions } from './head-words.js';
import { rolesetTarget } from './rolesets.js';
import {
  checkNumbering,
  checkWidth,
  filled,
  isHashComment,
  type ColumnLayout,
  type Row,
} from './rows.js';

// ID FORM LEMMA PLEMMA POS PPOS FEAT PFEAT HEAD PHEAD DEPREL PDEPREL FILLPRED PRED APRED...
const COLUMN_SETS = { gold: [2, 4, 6, 8, 10], predicted: [3, 5, 7, 9, 11] };
const [FIRST_TAG, FILLPRED, PRED] = [4, 12, 13];

type ColumnSet = keyof typeof COLUMN_SETS;

function otherSet(set: ColumnSet): ColumnSet {
  return set === 'gold' ? 'predicted' : 'gold';
}

/** As in `eval09.pl`, a dash is an empty cell too. It is a lemma only of a word that is a dash. */
function cellOf({ cells }: Row, column: number): string | undefined {
  const isDashLemma = column < FIRST_TAG && /^\p{Pd}+$/u.test(cells[1]);
  return cells[column] === '-' && !isDashLemma ? undefined : filled(cells[column], '_');
}

function isEmpty(rows: readonly Row[], set: ColumnSet): boolean {
  return rows.every((row) => COLUMN_SETS[set].every((column) => !cellOf(row, column)));
}

function readToken(row: Row, count: number, set: ColumnSet, discardsHead = false): object {
  const [chosen, other] = [set, otherSet(set)].map((name) =>
    COLUMN_SETS[name].map((column) => cellOf(row, column) ?? '_'),
  );
  const [lemma, xpos, feats, head, deprel] = chosen.map((cell) => filled(cell, '_'));
  return defined({
    text: row.cells[1],
    lemma,
    xpos,
    head: discardsHead ? undefined : readHead(head, row, count),
    deprel,
    feats,
    [otherSet(set)]: other.some((cell, index) => cell !== chosen[index]) ? other : undefined,
  });
}

function readPropositions(rows: readonly Row[]): Proposition[] {
  const targets = rows.flatMap((row, token) => {
    const roleset = cellOf(row, PRED);
    const isPredicate = roleset !== undefined || row.cells[FILLPRED].toUpperCase() === 'Y';
    return isPredicate ? [rolesetTarget(token, roleset)] : [];
  });
  return readHeadPropositions(rows, targets, PRED + 1);
}

export function conll2009Layout(options: ParseOptions): ColumnLayout {
  const { columns: wanted = 'predicted', file, discardTrees, onDefect } = options;

  function chooseSet(rows: readonly Row[]): ColumnSet {
    const other = otherSet(wanted);
    if (!isEmpty(rows, wanted) || isEmpty(rows, other)) return wanted;
    onDefect?.(`empty ${wanted} columns, replaced by the ${other} ones`, {
      file,
      line: rows[0].line,
    });
    return other;
  }

  function sentence(rows: Row[]): SentenceRecord {
    const width = checkWidth(rows, FILLPRED);
    checkNumbering(rows, 0, 1);
    const set = chooseSet(rows);
    const tokens = rows.map((row) => readToken(row, rows.length, set, discardTrees));
    const propositions = width > FILLPRED ? readPropositions(rows) : undefined;
    return parseRecord(defined({ tokens, propositions }));
  }

  return {
    isComment: isHashComment,
    split: (text) => tabbedCells(text, FILLPRED),
    checkStart: (rows) => refuseConll2008(rows, file),
    sentence,
    words: (rows) => rows.map(({ cells }) => cells[1]),
  };
}
