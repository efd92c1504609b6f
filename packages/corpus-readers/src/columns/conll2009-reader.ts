import { parseRecord, type Proposition, type SentenceRecord } from '@semrole/core';
import { defined } from '../fields.js';
import type { ParseOptions } from '../formats.js';
import { tabbedCells } from '../lines.js';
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
const [FILLPRED, PRED] = [12, 13];

type ColumnSet = keyof typeof COLUMN_SETS;

function otherSet(set: ColumnSet): ColumnSet {
  return set === 'gold' ? 'predicted' : 'gold';
}

function isEmpty(rows: readonly Row[], set: ColumnSet): boolean {
  return rows.every(({ cells }) => COLUMN_SETS[set].every((column) => cells[column] === '_'));
}

function readToken(row: Row, count: number, set: ColumnSet): object {
  const [chosen, other] = [set, otherSet(set)].map((name) =>
    COLUMN_SETS[name].map((column) => row.cells[column]),
  );
  const [lemma, xpos, feats, head, deprel] = chosen.map((cell) => filled(cell, '_'));
  return defined({
    text: row.cells[1],
    lemma,
    xpos,
    head: readHead(head, row, count),
    deprel,
    feats,
    [otherSet(set)]: other.some((cell, index) => cell !== chosen[index]) ? other : undefined,
  });
}

function readPropositions(rows: readonly Row[]): Proposition[] {
  const targets = rows.flatMap(({ cells }, token) => {
    const roleset = filled(cells[PRED], '_');
    const isPredicate = roleset !== undefined || cells[FILLPRED].toUpperCase() === 'Y';
    return isPredicate ? [rolesetTarget(token, roleset)] : [];
  });
  return readHeadPropositions(rows, targets, PRED + 1);
}

export function conll2009Layout(options: ParseOptions): ColumnLayout {
  const { columns: wanted = 'predicted', file, onDefect } = options;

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
    const tokens = rows.map((row) => readToken(row, rows.length, set));
    const propositions = width > FILLPRED ? readPropositions(rows) : undefined;
    return parseRecord(defined({ tokens, propositions }));
  }

  return {
    isComment: isHashComment,
    split: (text) => tabbedCells(text, FILLPRED),
    sentence,
    words: (rows) => rows.map(({ cells }) => cells[1]),
  };
}
