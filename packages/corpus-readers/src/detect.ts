import { SemroleError } from '@semrole/core';
import { BRACKET_CELL } from './columns/brackets.js';
import { formatOfName, plainName } from './file-names.js';
import type { CorpusFormat } from './formats.js';
import { spacedCells, tabbedCells, type Line } from './lines.js';

const NUMBER = /^\d+$/;
const HEAD = /^(\d+|_)$/;
const JSON_START = /^\s*(\{\s*(["'}]|\w+:|$)|\[\s*(["{]|$))/;
const XML_START = /^\s*<(\?xml|fullTextAnnotation|lexUnit)/;

/** Endings that mislead: CoNLL-2009 comes as .txt, and Universal Propositions as .conllu. */
const LOOSE_NAMES: readonly CorpusFormat[] = ['text', 'conllu', 'propbank'];

function isComment({ text }: Line): boolean {
  // `#` is also a word, at the start of a CoNLL-2005 row.
  return /^\s*#/.test(text) && (text.includes('=') || spanFormat(text) !== 'conll2005');
}

/** Whether the line can show the format: comments, blank lines and unreadable ones cannot. */
export function isTelling(line: Line): boolean {
  return line.text.trim() !== '' && !isComment(line);
}

function dependencyFormat(text: string, hasComments: boolean): CorpusFormat | undefined {
  const cells = tabbedCells(text, 10);
  // Span formats may start with a number too, but have stars where these have underscores.
  const hasStars = cells.slice(2).some((cell) => BRACKET_CELL.test(cell));
  const isTable = cells.includes('_') || (text.includes('\t') && !hasStars);
  // A first line that lacks a few cells is still no prose, and must be reported as broken.
  if (!isTable || cells.length < 8 || !/^\d+([-.]\d+)?$/.test(cells[0])) return undefined;
  const hasTwoHeads = cells.length >= 12 && HEAD.test(cells[8]) && HEAD.test(cells[9]);
  const fitsConllu = NUMBER.test(cells[6]) || (hasComments && cells[8] === '_');
  if (hasTwoHeads && !fitsConllu && NUMBER.test(cells[0])) return 'conll2009';
  return cells.length > 10 || text.endsWith('\t\t') ? 'up' : 'conllu';
}

function spanFormat(text: string): CorpusFormat | undefined {
  const cells = spacedCells(text);
  const isBracket = (cell: string): boolean => BRACKET_CELL.test(cell);
  if (cells.length >= 8 && NUMBER.test(cells[1]) && cells[2] === '0' && /^-$|\*/.test(cells[5])) {
    return cells.length >= 12 && !cells[8].includes('*') ? 'conll2012' : 'propbank';
  }
  const last = cells[cells.length - 1];
  const hasTarget = cells.includes('-') || cells.some((cell) => cell.includes('(V*'));
  const isRow = hasTarget && cells.some(isBracket) && (last === '-' || isBracket(last));
  return isRow ? 'conll2005' : undefined;
}

function formatOfContent(head: readonly Line[], isNamed: boolean): CorpusFormat | undefined {
  const text = head.find(isTelling)?.text ?? '';
  if (JSON_START.test(text)) return 'jsonl';
  if (XML_START.test(text)) return 'framenet';
  // A props file whose first sentence has no predicate.
  if (text.trim() === '-' && !isNamed) return 'conll2005';
  const comments = head.filter(isComment).map((line) => line.text);
  const format = dependencyFormat(text, comments.length > 0) ?? spanFormat(text);
  if (format !== undefined) return format;
  if (comments.some((comment) => /^#begin document/i.test(comment))) return 'conll2012';
  return comments.some((comment) => /^#\s*(sent_id|text)\s*=/.test(comment)) ? 'conllu' : undefined;
}

/** The format of a file, from its name and its lines up to the first telling one. */
export function chooseFormat(head: readonly Line[], file?: string): CorpusFormat {
  const named = formatOfName(file ?? '');
  if (named !== undefined && !LOOSE_NAMES.includes(named)) return named;
  const format = formatOfContent(head, named !== undefined) ?? named;
  if (format !== undefined) return format;
  if (head.some(isTelling) && /\.(conll\w*|tsv|csv)$/.test(plainName(file ?? ''))) {
    throw new SemroleError(
      'UNKNOWN_FORMAT',
      'the columns fit no known format',
      'name the `format`, or write the sentences as JSON Lines',
      { file, line: head.find(isTelling)?.number },
    );
  }
  return 'text';
}
