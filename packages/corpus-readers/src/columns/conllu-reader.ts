import { parseRecord, type Proposition, type SentenceRecord } from '@semrole/core';
import { defined, type CorpusToken } from '../fields.js';
import type { ParseOptions } from '../formats.js';
import { tabbedCells } from '../lines.js';
import { readHead, readHeadPropositions } from './head-words.js';
import { rolesetTarget } from './rolesets.js';
import {
  badColumns,
  checkNumbering,
  checkWidth,
  filled,
  isHashComment,
  type ColumnLayout,
  type Row,
} from './rows.js';

const CONLLU_COLUMNS = 10;
const KEYED_COMMENT = /^#\s*(sent_id|text)\s*=\s*(.*)$/is;

type Word = Omit<CorpusToken, 'start' | 'end'>;

/** False for a range line (`1-2`) or an empty node (`8.1`). */
function isWord({ cells }: Row): boolean {
  return !/^\d+[-.]\d+$/.test(cells[0]);
}

function readWord(row: Row, count: number): Word {
  const [, , lemma, upos, xpos, feats, head, deprel, deps, misc] = row.cells.map((cell) =>
    filled(cell, '_'),
  );
  const text = row.cells[1];
  const word = { text, lemma, upos, xpos, head: readHead(head, row, count), deprel };
  return defined({ ...word, feats, deps, misc });
}

function attachOtherLines(rows: readonly Row[], words: readonly Word[]): void {
  let next = 0;
  for (const row of rows) {
    if (isWord(row)) {
      next++;
      continue;
    }
    const lines =
      next < words.length ? (words[next].linesBefore ??= []) : (words[next - 1].linesAfter ??= []);
    lines.push(row.cells.slice(0, CONLLU_COLUMNS).join('\t'));
  }
}

/** Whether the text is these words and white space, and nothing else. */
function spells(words: readonly Word[], text: string): boolean {
  let cursor = 0;
  for (const word of words) {
    const start = text.indexOf(word.text, cursor);
    if (start < 0 || text.slice(cursor, start).trim() !== '') return false;
    cursor = start + word.text.length;
  }
  return text.slice(cursor).trim() === '';
}

function joinWords(words: readonly Word[]): string {
  const isJoined = ({ misc }: Word, index: number): boolean =>
    index === words.length - 1 || (misc?.includes('SpaceAfter=No') ?? false);
  return words.map((word, index) => word.text + (isJoined(word, index) ? '' : ' ')).join('');
}

function readPropositions(rows: readonly Row[]): Proposition[] {
  const targets = rows.flatMap(({ cells }, token) => {
    const roleset = filled(cells[CONLLU_COLUMNS], '_');
    return roleset === undefined ? [] : [rolesetTarget(token, roleset)];
  });
  return readHeadPropositions(rows, targets, CONLLU_COLUMNS + 1);
}

function readSentence(
  allRows: Row[],
  allComments: string[],
  options: ParseOptions,
): SentenceRecord {
  const rows = allRows.filter(isWord);
  if (rows.length === 0) {
    throw badColumns('the sentence has no words', 'add them, or remove its lines', allRows[0]);
  }
  const width = checkWidth(rows, CONLLU_COLUMNS);
  checkNumbering(rows, 0, 1);
  const tokens = rows.map((row) => readWord(row, rows.length));
  attachOtherLines(allRows, tokens);

  const keyed: Partial<Record<string, string>> = {};
  const comments: string[] = [];
  for (const comment of allComments) {
    const match = KEYED_COMMENT.exec(comment);
    if (match) keyed[match[1].toLowerCase()] = match[2];
    else comments.push(comment);
  }
  const { sent_id: id, text } = keyed;
  const isSpelt = text !== undefined && spells(tokens, text);
  if (text !== undefined && !isSpelt && allRows.every(isWord)) {
    const location = { file: options.file, line: rows[0].line };
    options.onDefect?.('text comment that the words do not spell, rebuilt', location);
  }
  return parseRecord(
    defined({
      id,
      text: isSpelt ? text : joinWords(tokens),
      surface: isSpelt ? undefined : text,
      comments: comments.length > 0 ? comments : undefined,
      tokens,
      propositions: width > CONLLU_COLUMNS ? readPropositions(rows) : undefined,
    }),
  );
}

/** CoNLL-U, and Universal Propositions, which adds the roleset and a column for each predicate. */
export function conlluLayout(options: ParseOptions): ColumnLayout {
  return {
    isComment: isHashComment,
    split: (text) => tabbedCells(text, CONLLU_COLUMNS),
    sentence: (rows, comments) => readSentence(rows, comments, options),
    words: (rows) => rows.filter(isWord).map(({ cells }) => cells[1]),
  };
}
