import {
  isTokenised,
  spanText,
  withOffsets,
  type Alternative,
  type Argument,
  type Sentence,
  type SentenceRecord,
} from '@semrole/core';
import picocolors from 'picocolors';
import { columnsOf, padColumns, wrap } from '../columns.js';
import { escapeTerminal } from '../escape.js';
import {
  absenceNote,
  inTextOrder,
  percentage,
  piecesText,
  positionNote,
  roleNote,
  schemeName,
  shownError,
} from '../labels.js';
import type { Palette } from '../palette.js';
import { readingsOf, referentOf, type Reading } from '../readings.js';

export interface TerminalOptions {
  /** Whether to use ANSI colours. They add nothing that the text does not say. */
  colour?: boolean;
  /** The columns to wrap at; without it, nothing is wrapped. */
  width?: number;
}

type Paint = (text: string) => string;

interface Screen {
  colours: ReturnType<typeof picocolors.createColors>;
  width: number;
}

const PALETTE = ['cyan', 'green', 'magenta', 'yellow', 'blue'] as const;
const INDENT = '    ';
/** With less room than this beside its labels, an argument's text goes below them. */
const NARROWEST_TEXT = 24;

function oneLine(text: string): string {
  return escapeTerminal(text.replace(/[ \t\r\n]+/g, ' ').trim());
}

function paragraph(text: string, indent: string, { width }: Screen, paint: Paint): string[] {
  return wrap(oneLine(text), width - indent.length).map((line) => indent + paint(line));
}

function rolePaint(argument: Argument, palette: Palette, { colours }: Screen): Paint {
  const index = palette(argument);
  return index === undefined ? String : colours[PALETTE[index]];
}

//  ARG0      agent  99%  Ada
//  ARGM-TMP  time   87%  last night
function argumentTable(sentence: Sentence, reading: Reading, screen: Screen): string[] {
  const rows = inTextOrder(reading.proposition.arguments ?? []).map((argument) => ({
    cells: [argument.role, roleNote(argument), percentage(argument.confidence)].map(oneLine),
    text: [spanText(sentence, argument.span).text, referentOf(sentence, argument)]
      .filter(Boolean)
      .join(' = '),
    paint: rolePaint(argument, reading.palette, screen),
  }));
  const widths = [0, 1, 2].map((column) =>
    rows.reduce((widest, { cells }) => Math.max(widest, columnsOf(cells[column])), 0),
  );
  const margin = widths.reduce((sum, width) => sum + (width && width + 2), INDENT.length);
  return rows.flatMap(({ cells, text, paint }) => {
    if (screen.width - margin < NARROWEST_TEXT) {
      return [
        ...paragraph(cells.filter(Boolean).join(' · '), INDENT, screen, paint),
        ...paragraph(text, `${INDENT}  `, screen, String),
      ];
    }
    const [role, gloss, confidence] = cells;
    const labels = [
      paint(padColumns(role, widths[0])),
      screen.colours.dim(padColumns(gloss, widths[1])),
      screen.colours.dim(confidence.padStart(widths[2])),
    ].filter((_, column) => widths[column] > 0);
    const [first, ...rest] = paragraph(text, ' '.repeat(margin), screen, paint);
    return [`${INDENT}${labels.join('  ')}  ${first.slice(margin)}`, ...rest];
  });
}

//  alternative 8%: [ARG0 Ada] [ARG1 Bob a loom]
function alternativeLines(sentence: Sentence, alternative: Alternative, screen: Screen): string[] {
  const brackets = inTextOrder(alternative.arguments).map(
    ({ role, span }) => `[${role} ${spanText(sentence, span).text}]`,
  );
  const reading = brackets.join(' ') || absenceNote(brackets, 'arguments');
  const text = `alternative ${percentage(alternative.probability)}: ${reading}`;
  const [first, ...rest] = paragraph(text, `${INDENT}  `, screen, screen.colours.dim);
  return [first.slice(2), ...rest];
}

//  sold → sell.01 (PropBank) 99% “commerce: seller”
function titleLines(sentence: Sentence, { proposition }: Reading, screen: Screen): string[] {
  const { frame, meaning, predicate, confidence } = proposition;
  const notes = [schemeName(proposition), positionNote(sentence, predicate)].filter(Boolean);
  const parts = [
    piecesText(sentence, predicate.spans),
    frame && `→ ${frame}`,
    notes.length > 0 && `(${notes.join(', ')})`,
    percentage(confidence),
  ];
  const title = oneLine(parts.filter(Boolean).join(' '));
  const quoted = meaning ? `“${oneLine(meaning)}”` : '';
  const { bold, dim } = screen.colours;
  if (!quoted) return paragraph(title, '  ', screen, bold);
  if (columnsOf(`  ${title} ${quoted}`) <= screen.width) return [`  ${bold(title)} ${dim(quoted)}`];
  return [...paragraph(title, '  ', screen, bold), ...paragraph(quoted, '  ', screen, dim)];
}

function propositionLines(sentence: Sentence, reading: Reading, screen: Screen): string[] {
  const { caveat, proposition } = reading;
  const { arguments: given, alternatives = [] } = proposition;
  return [
    ...titleLines(sentence, reading, screen),
    ...(caveat ? paragraph(`! ${caveat}`, INDENT, screen, screen.colours.yellow) : []),
    ...(given?.length
      ? argumentTable(sentence, reading, screen)
      : paragraph(absenceNote(given, 'arguments'), INDENT, screen, screen.colours.dim)),
    ...alternatives.flatMap((alternative) => alternativeLines(sentence, alternative, screen)),
  ];
}

function bodyLines(record: SentenceRecord, screen: Screen): string[] {
  const { propositions } = record;
  const error = shownError(record);
  if (error) {
    const place = error.line === undefined ? '' : ` on line ${error.line}`;
    const text = `error ${error.code}${place}: ${error.message}`;
    return paragraph(text, '  ', screen, screen.colours.red);
  }
  if (!isTokenised(record) || !propositions?.length) {
    return paragraph(absenceNote(propositions, 'predicates'), '  ', screen, screen.colours.dim);
  }
  return readingsOf(record)
    .flat()
    .flatMap((reading) => ['', ...propositionLines(record, reading, screen)]);
}

/** A sentence with its frames and roles, as lines that each end in a line break. */
export function renderTerminal(record: SentenceRecord, options: TerminalOptions = {}): string {
  const screen: Screen = {
    colours: picocolors.createColors(options.colour ?? false),
    // A terminal that does not know its size reports 0.
    width: options.width || Infinity,
  };
  const lines = [
    ...paragraph(record.text, '', screen, screen.colours.bold),
    ...bodyLines(withOffsets(record, 'utf16'), screen),
  ];
  return `${lines.join('\n')}\n`;
}
