import { parseRecord, type SentenceRecord } from '@semrole/core';
import { defined } from '../fields.js';
import { spacedCells } from '../lines.js';
import { readSpanPropositions } from './brackets.js';
import { unescapeWord } from './escapes.js';
import { rolesetTarget, senseTarget, type Target } from './rolesets.js';
import {
  badColumns,
  checkNumbering,
  checkWidth,
  filled,
  isHashComment,
  type ColumnLayout,
  type Row,
} from './rows.js';

// Both layouts start: document, part, word number, word, tag, parse bit, lemma, sense.
const [WORD_NUMBER, WORD, LEMMA, SENSE] = [2, 3, 6, 7];

/** How a layout goes on after the sense. */
interface Variant {
  secondColumn: 'part' | 'sentenceNumber';
  firstRoleColumn: number;
  columnsAfterRoles: number;
  target(token: number, sense: string, lemma?: string): Target;
  tokenFields(cells: readonly string[]): object;
}

function readToken({ cells }: Row, variant: Variant): object {
  const [, , , word, tag, parse, lemma, sense] = cells;
  return defined({
    ...unescapeWord(word),
    xpos: filled(tag, '-'),
    parse: filled(parse, '*'),
    senseLemma: sense === '-' ? filled(lemma, '-') : undefined,
    ...variant.tokenFields(cells),
  });
}

function readSentence(rows: Row[], variant: Variant): SentenceRecord {
  const { firstRoleColumn, columnsAfterRoles } = variant;
  const width = checkWidth(rows, firstRoleColumn + columnsAfterRoles);
  checkNumbering(rows, WORD_NUMBER, 0);
  const [document, part] = rows[0].cells;
  if (!/^\d+$/.test(part)) {
    throw badColumns('column 2 is not a number', "give the part's or sentence's number", rows[0]);
  }
  const targets = rows.flatMap(({ cells }, token) =>
    cells[SENSE] === '-' ? [] : [variant.target(token, cells[SENSE], filled(cells[LEMMA], '-'))],
  );
  return parseRecord({
    ...defined({ document: filled(document, '-') }),
    [variant.secondColumn]: Number(part),
    tokens: rows.map((row) => readToken(row, variant)),
    propositions: readSpanPropositions(rows, targets, firstRoleColumn, width - columnsAfterRoles),
  });
}

function layoutOf(variant: Variant): ColumnLayout {
  return {
    isComment: isHashComment,
    split: spacedCells,
    sentence: (rows) => readSentence(rows, variant),
    words: (rows) => rows.map(({ cells }) => unescapeWord(cells[WORD] ?? '').text),
  };
}

/** The PropBank release: the sense column holds the whole roleset, and the roles follow it. */
export const propbankLayout = layoutOf({
  secondColumn: 'sentenceNumber',
  firstRoleColumn: 8,
  columnsAfterRoles: 0,
  target: rolesetTarget,
  tokenFields: () => ({}),
});

/** CoNLL-2012: word sense, speaker and named entities come before the roles, coreference after. */
export const conll2012Layout = layoutOf({
  secondColumn: 'part',
  firstRoleColumn: 11,
  columnsAfterRoles: 1,
  target: senseTarget,
  tokenFields: (cells) => ({
    wordSense: filled(cells[8], '-'),
    speaker: filled(cells[9], '-'),
    entity: filled(cells[10], '*'),
    coreference: filled(cells.at(-1), '-'),
  }),
});
