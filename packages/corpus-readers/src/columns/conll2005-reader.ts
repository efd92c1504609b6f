import { parseRecord, type SentenceRecord } from '@semrole/core';
import { defined, MISSING_WORD } from '../fields.js';
import { spacedCells } from '../lines.js';
import { readSpanPropositions } from './brackets.js';
import { unescapeWord } from './escapes.js';
import { senseTarget } from './rolesets.js';
import { badColumns, checkWidth, filled, type ColumnLayout, type Row } from './rows.js';

// The shared task came as one file a layer, and users paste those that they need:
//
//   word  [tag, parse, entities, chunks, ... in any order]  [sense]  target  roles...
//
// So the columns are told apart by what they hold. A props file starts at the target.

function isBracketed(rows: readonly Row[], column: number): boolean {
  const bracketed = rows.filter(({ cells }) => /[*()]/.test(cells[column] ?? ''));
  return bracketed.length * 2 >= rows.length;
}

function findTargetColumn(rows: readonly Row[]): number {
  let column = rows[0].cells.length - 1;
  while (column > 0 && isBracketed(rows, column)) column--;
  return column;
}

function isSenseColumn(rows: readonly Row[], column: number): boolean {
  const others = rows.filter(({ cells }) => cells[column + 1] === '-');
  if (others.length > 0) return others.every(({ cells }) => cells[column] === '-');
  // Every word is a target ("Stop"), so a sense must be told from a tag or a chunk by its look.
  return rows.every(({ cells }) => !/\*|^(VB.?|NN.?|JJ|O|[BI]-.+)$/.test(cells[column]));
}

/** The tokens, from the words and the columns up to `end`. */
function readTokens(rows: readonly Row[], end: number): object[] {
  const middle = Array.from({ length: end - 1 }, (_, index) => index + 1);
  const tagColumn = middle.find(
    (column) => !rows.every(({ cells }) => /\*|^O$|^[BI]-/.test(cells[column])),
  );
  const isUsual = end === 4 && tagColumn === 1 && isBracketed(rows, 2) && isBracketed(rows, 3);
  return rows.map(({ cells }) =>
    defined({
      ...unescapeWord(cells[0]),
      xpos: tagColumn === undefined ? undefined : filled(cells[tagColumn], '-'),
      ...(isUsual
        ? { parse: filled(cells[2], '*'), entity: filled(cells[3], '*') }
        : { cells: end > 1 ? cells.slice(1, end) : undefined }),
    }),
  );
}

function readSentence(rows: Row[]): SentenceRecord {
  const width = checkWidth(rows, 1);
  const targetColumn = findTargetColumn(rows);
  const hasSenses = targetColumn > 1 && isSenseColumn(rows, targetColumn - 1);
  const targets = rows.flatMap(({ cells }, token) => {
    const sense = hasSenses ? filled(cells[targetColumn - 1], '-') : undefined;
    return cells[targetColumn] === '-' ? [] : [senseTarget(token, sense, cells[targetColumn])];
  });
  if (rows.length > 1 && targets.length === rows.length && targetColumn === width - 1) {
    throw badColumns(
      'no column holds the target verbs',
      'give the props file, which has a lemma or - for each word',
      rows[0],
    );
  }
  return parseRecord({
    tokens:
      targetColumn === 0
        ? rows.map(() => MISSING_WORD)
        : readTokens(rows, hasSenses ? targetColumn - 1 : targetColumn),
    propositions: readSpanPropositions(rows, targets, targetColumn + 1, width),
  });
}

function firstCells(rows: readonly Row[]): string[] {
  return rows.map(({ cells }) => cells[0]);
}

export const conll2005Layout: ColumnLayout = {
  // `#` is a word in the Wall Street Journal.
  isComment: () => false,
  split: spacedCells,
  sentence: readSentence,
  words: (rows) =>
    findTargetColumn(rows) > 0
      ? firstCells(rows).map((word = '') => unescapeWord(word).text)
      : rows.map(() => MISSING_WORD),
};

/** A words or senses file: each line's first cell becomes a token's text. */
export const layerLayout: ColumnLayout = {
  ...conll2005Layout,
  sentence: (rows) => parseRecord({ tokens: firstCells(rows) }),
  words: firstCells,
};
