import { parseRecord, type Proposition, type SentenceRecord } from '@semrole/core';
import { defined, type CorpusToken } from '../fields.js';
import type { ParseOptions } from '../formats.js';
import { tabbedCells } from '../lines.js';
import { refuseConll2008 } from './conll2008.js';
import { PlusColumns } from './conllu-plus.js';
import { readHead } from './head-words.js';
import {
  badColumns,
  checkNumbering,
  checkWidth,
  filled,
  isHashComment,
  type ColumnLayout,
  type Row,
} from './rows.js';
import { CONLLU_COLUMNS, readUpPropositions, UpLayouts } from './universal-propositions.js';

// Treebanks of UD's first version write `# sent_id s1`, `# text: ...` and `# sentence-text: ...`.
const ID_COMMENT = /^#\s*sent_id(?:\s*[=:]|\s)\s*(.*)$/is;
const TEXT_COMMENT = /^#\s*(?:sentence-)?text\s*[=:]\s*(.*)$/is;

type Word = Omit<CorpusToken, 'start' | 'end'>;

/** False for a range line (`1-2`) or an empty node (`8.1`). */
function isWord({ cells }: Row): boolean {
  return !/^\d+[-.]\d+$/.test(cells[0]);
}

function readWord(row: Row, count: number, discardsHead = false): Word {
  const [, , lemma, upos, xpos, feats, head, deprel, deps, misc] = row.cells.map((cell) =>
    filled(cell, '_'),
  );
  const text = row.cells[1];
  const word = {
    text,
    lemma,
    upos,
    xpos,
    head: discardsHead ? undefined : readHead(head, row, count),
    deprel,
  };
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

function sortComments(all: readonly string[]): { id?: string; text?: string; others: string[] } {
  const valueOf = (key: RegExp): string | undefined =>
    all.map((comment) => key.exec(comment)?.[1]).findLast((value) => value !== undefined);
  const isOther = (comment: string): boolean =>
    !ID_COMMENT.test(comment) && !TEXT_COMMENT.test(comment) && !PlusColumns.declaredBy(comment);
  return { id: valueOf(ID_COMMENT), text: valueOf(TEXT_COMMENT), others: all.filter(isOther) };
}

/** CoNLL-U, CoNLL-U Plus, and Universal Propositions, which adds rolesets and roles to either. */
export function conlluLayout(options: ParseOptions): ColumnLayout {
  const { format, file, discardTrees, onDefect } = options;
  const upLayouts = new UpLayouts(format === 'up');
  let plus: PlusColumns | undefined;

  function isComment(text: string): boolean {
    if (!isHashComment(text)) return false;
    plus = PlusColumns.declaredBy(text) ?? plus;
    return true;
  }

  function split(text: string): string[] {
    upLayouts.noteLine(text);
    return tabbedCells(text, plus?.count ?? CONLLU_COLUMNS);
  }

  function standardRows(rows: Row[]): Row[] {
    const columns = plus;
    return columns ? rows.map((row, index) => columns.standardRow(row, index)) : rows;
  }

  function readLayers(given: Row[]): { tokens: Word[]; propositions?: Proposition[] } {
    if (plus) plus.checkWidth(given);
    else checkWidth(given, CONLLU_COLUMNS);
    const rows = plus ? standardRows(given) : upLayouts.normalise(given);
    checkWidth(rows, CONLLU_COLUMNS);
    checkNumbering(rows, 0, 1);
    const tokens = rows.map((row, index) =>
      defined({
        ...readWord(row, rows.length, discardTrees),
        columns: plus?.ownCells(given[index]),
      }),
    );
    return { tokens, propositions: plus ? plus.propositions(given) : readUpPropositions(rows) };
  }

  function sentence(given: Row[], comments: string[]): SentenceRecord {
    const allRows = standardRows(given);
    const rows = given.filter((_, index) => isWord(allRows[index]));
    if (rows.length === 0) {
      throw badColumns('the sentence has no words', 'add them, or remove its lines', given[0]);
    }
    const { tokens, propositions } = readLayers(rows);
    const { id, text, others } = sortComments(comments);
    if (plus?.hasWords === false) return parseRecord(defined({ id, tokens, propositions }));

    attachOtherLines(allRows, tokens);
    const isSpelt = text !== undefined && spells(tokens, text);
    if (text !== undefined && !isSpelt && rows.length === given.length) {
      onDefect?.('text comment that the words do not spell, rebuilt', { file, line: rows[0].line });
    }
    return parseRecord(
      defined({
        id,
        text: isSpelt ? text : joinWords(tokens),
        surface: isSpelt ? undefined : text,
        comments: others.length > 0 ? others : undefined,
        tokens,
        propositions,
      }),
    );
  }

  return {
    isComment,
    split,
    checkStart: (rows) => (plus ? undefined : refuseConll2008(rows, file)),
    sentence,
    words: (rows) =>
      standardRows(rows)
        .filter(isWord)
        .map(({ cells }) => cells[1]),
  };
}
