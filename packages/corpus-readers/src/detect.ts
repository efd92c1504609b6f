import { SemroleError } from '@semrole/core';
import { BRACKET_CELL } from './columns/brackets.js';
import { tabbedCells } from './columns/rows.js';
import { formatOfName, plainName } from './file-names.js';
import type { CorpusFormat } from './formats.js';
import { isBlank, spacedCells, type Line } from './lines.js';

const NUMBER = /^\d+$/;
const HEAD = /^(\d+|_)$/;

/** Whether the line can show the format: blank lines and comments cannot. */
export function isTelling(line: Line): boolean {
  return !isBlank(line) && !/^\s*#(?!.*\s[-*]\)*\s*$)/.test(line.text);
}

function dependencyFormat(text: string, hasComments: boolean): CorpusFormat | undefined {
  const cells = tabbedCells(text, 10);
  const isTable = text.includes('\t') || cells.includes('_');
  if (!isTable || cells.length < 10 || !/^\d+([-.]\d+)?$/.test(cells[0])) return undefined;
  const hasTwoHeads = cells.length >= 12 && HEAD.test(cells[8]) && HEAD.test(cells[9]);
  const fitsConllu = NUMBER.test(cells[6]) || (hasComments && cells[8] === '_');
  if (hasTwoHeads && !fitsConllu && NUMBER.test(cells[0])) return 'conll2009';
  if (!HEAD.test(cells[6])) return undefined;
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

function formatOfContent(head: readonly Line[]): CorpusFormat | undefined {
  const comments = head.filter((line) => !isBlank(line) && !isTelling(line));
  if (comments.some(({ text }) => /^\s*#begin document/i.test(text))) return 'conll2012';
  const text = head.find(isTelling)?.text;
  if (!text) return undefined;
  if (/^\s*(\[\s*)?\{\s*("|\}|$)/.test(text)) return 'jsonl';
  if (/^\s*<(\?xml|fullTextAnnotation|lexUnit)/.test(text)) return 'framenet';
  // A props file whose first sentence has no predicate.
  if (text.trim() === '-') return 'conll2005';
  return dependencyFormat(text, comments.length > 0) ?? spanFormat(text);
}

/** The format of a file, from its name and its lines up to the first telling one. */
export function chooseFormat(head: readonly Line[], file = ''): CorpusFormat {
  const named = formatOfName(file);
  if (named === 'jsonl' || named === 'framenet') return named;
  // Names mislead: CoNLL-2009 comes as .txt, and Universal Propositions as .conllu.
  const format = formatOfContent(head) ?? named;
  if (format !== undefined) return format;
  if (head.some(isTelling) && /\.(conll\w*|tsv|csv)$/.test(plainName(file))) {
    throw new SemroleError(
      'UNKNOWN_FORMAT',
      'the columns fit no known format',
      'name the format (--from), or write the sentences as JSON Lines',
      { file, line: head.find(isTelling)?.number },
    );
  }
  return 'text';
}
