import { SemroleError, type LocatedRecord } from '@semrole/core';
import { BRACKET_CELL } from './columns/brackets.js';
import { isConll2008 } from './columns/conll2008.js';
import { PlusColumns } from './columns/conllu-plus.js';
import { hasRolesInMisc } from './columns/universal-propositions.js';
import { formatOfName, plainName } from './file-names.js';
import type { CorpusFormat } from './formats.js';
import { spacedCells, splitLines, tabbedCells, type Line } from './lines.js';
import { failed } from './located.js';
import { looksLikeJson } from './looks-like-json.js';

const NUMBER = /^\d+$/;
const HEAD = /^(\d+|_|-)$/;
const ALLENNLP_START = /^[\s[]*\{\s*"verbs"\s*:\s*\[\s*([{\]]|$)/;
const XML_START = /^\s*<(\?xml|fullTextAnnotation|lexUnit)/;

/** Endings that mislead: CoNLL-2009 comes as .txt, and Universal Propositions as .conllu. */
const LOOSE_NAMES: readonly CorpusFormat[] = ['text', 'conllu', 'propbank'];

/** As in `de-up-dev.conllu`, whose first sentence may have no predicate to show the format. */
const UP_NAME = /-up-[^/]*$/;

function isComment({ text }: Line): boolean {
  // `#` is also a word, at the start of a CoNLL-2005 row.
  return /^\s*#/.test(text) && (text.includes('=') || spanFormat(text) !== 'conll2005');
}

/** Whether the line can show the format: comments, blank lines and opening brackets cannot. */
export function isTelling(line: Line): boolean {
  return /[^\s[{]/.test(line.text) && !isComment(line);
}

/** A numbered clause of a contract has a tab and many words too, but no cell for a head. */
function isDependencyRow(text: string, cells: readonly string[]): boolean {
  if (cells.length < 8 || !/^\d+([-.]\d+)?$/.test(cells[0])) return false;
  const hasHead = HEAD.test(cells[6]) || HEAD.test(cells[8] ?? '');
  if (text.split('\t', 8).length < 8) {
    const hasDashes = cells.includes('-') && NUMBER.test(cells[8]) && HEAD.test(cells[9]);
    return hasDashes || (hasHead && cells.includes('_'));
  }
  // Span formats may start with a number too, but have stars where these have underscores.
  const hasStars = cells.slice(2).some((cell) => BRACKET_CELL.test(cell));
  // A first line that lacks a few cells is still no prose, and must be reported as broken.
  return cells.includes('_') || (hasHead && !hasStars);
}

function dependencyFormat(text: string, hasComments: boolean): CorpusFormat | undefined {
  const cells = tabbedCells(text, 10);
  if (!isDependencyRow(text, cells)) return undefined;
  const hasTwoHeads = cells.length >= 12 && HEAD.test(cells[8]) && HEAD.test(cells[9]);
  const fitsConllu = NUMBER.test(cells[6]) || (hasComments && cells[8] === '_');
  // That reader refuses CoNLL-2008 by name.
  if (isConll2008(cells)) return 'conll2009';
  if (hasTwoHeads && !fitsConllu && NUMBER.test(cells[0])) return 'conll2009';
  return cells.length > 10 || text.endsWith('\t\t') || hasRolesInMisc(cells) ? 'up' : 'conllu';
}

function spanFormat(text: string): CorpusFormat | undefined {
  const cells = spacedCells(text);
  const isBracket = (cell: string): boolean => BRACKET_CELL.test(cell);
  if (cells.length >= 8 && NUMBER.test(cells[1]) && cells[2] === '0' && /^-$|\*/.test(cells[5])) {
    return cells.length >= 12 && !cells[8].includes('*') ? 'conll2012' : 'propbank';
  }
  // The target comes last but for the roles. A star that opens a line is a list's bullet.
  const target = cells.findLastIndex((cell) => !isBracket(cell));
  const hasTarget = cells[target] === '-' || /\(V[*(]/.test(text);
  return hasTarget && cells.slice(1).some(isBracket) ? 'conll2005' : undefined;
}

function formatOfComments(comments: readonly string[]): CorpusFormat | undefined {
  if (comments.some((comment) => /^#begin document/i.test(comment))) return 'conll2012';
  return comments.some((comment) => /^#\s*(sent_id|text)\s*=/.test(comment)) ? 'conllu' : undefined;
}

function formatOfContent(head: readonly Line[], isNamed: boolean): CorpusFormat | undefined {
  const comments = head.filter(isComment).map((line) => line.text);
  const plus = comments.map((comment) => PlusColumns.declaredBy(comment)).find(Boolean);
  if (plus) return plus.hasRoles ? 'up' : 'conllu';
  const opening = head.flatMap((line) => (isComment(line) ? [] : line.text)).join('\n');
  if (looksLikeJson(opening, { mayBeBroken: !isNamed })) {
    return ALLENNLP_START.test(opening) ? 'allennlp' : 'jsonl';
  }
  const text = head.find(isTelling)?.text ?? '';
  if (XML_START.test(text)) return 'framenet';
  // A props file whose first sentence has no predicate.
  if (text.trim() === '-' && !isNamed) return 'conll2005';
  return (
    dependencyFormat(text, comments.length > 0) ?? spanFormat(text) ?? formatOfComments(comments)
  );
}

/** The format of a file, from its name and its lines up to the first telling one. */
export function chooseFormat(head: readonly Line[], file?: string): CorpusFormat {
  const named = formatOfName(file ?? '');
  if (named !== undefined && !LOOSE_NAMES.includes(named)) return named;
  const name = plainName(file ?? '');
  const format = formatOfContent(head, named !== undefined) ?? named;
  if (format === 'conllu' && UP_NAME.test(name)) return 'up';
  if (format !== undefined) return format;
  if (head.some(isTelling) && /\.(conll\w*|tsv|csv)$/.test(name)) {
    throw new SemroleError(
      'UNKNOWN_FORMAT',
      'the columns fit no known format',
      'name the `format`, or write the sentences as JSON Lines',
      { file, line: head.find(isTelling)?.number },
    );
  }
  return 'text';
}

/** The format of a file that starts so, or undefined while no whole line of it shows one. */
export function formatOfStart(start: string, file?: string): CorpusFormat | undefined {
  const lines = splitLines(start).filter(({ ending }) => ending !== '');
  const telling = lines.findIndex(isTelling);
  return telling < 0 ? undefined : chooseFormat(lines.slice(0, telling + 1), file);
}

/** A failure in a format that was guessed says so, since the guess may be the fault. */
export function namingGuess(located: LocatedRecord, format: CorpusFormat): LocatedRecord {
  const { record, location, failure } = located;
  if (!failure || format === 'text') return located;
  const remedy = `${failure.remedy}; it was read as ${format}, and if that is wrong, name the \`format\``;
  const error = new SemroleError(failure.code, failure.problem, remedy, failure.location);
  return { ...located, ...failed(record, error, location) };
}
