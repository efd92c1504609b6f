import { shortRole } from '@semrole/core';
import { hasWords, type CorpusToken } from '../fields.js';
import { unescapeWord } from './escapes.js';
import { bracketCells } from './role-cells.js';
import { UNKNOWN_SENSE } from './rolesets.js';
import { block, strings, type Table } from './table.js';

export interface TableWriter {
  write(table: Table): string;
  end?(): string;
}

function wordCell(table: Table, { text, escaped }: CorpusToken): string {
  const isEscaped = typeof escaped === 'string' && unescapeWord(escaped).text === text;
  return table.spaced(isEscaped ? escaped : text);
}

/** A cell of a bracketed layer, which readers know by its stars and brackets. */
function bracketedCell(table: Table, value: unknown): string {
  return typeof value === 'string' && /[*()]|^-$/.test(value) ? table.spaced(value) : '*';
}

function documentCell(table: Table): string {
  return table.spaced(table.sentence.document).replace(/^#/, '_');
}

function count(value: unknown): number | undefined {
  return Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : undefined;
}

/** Word, tag, parse bit, named entities, sense, target and roles; or a props file, without words. */
export function writeConll2005(table: Table): string {
  const roles = bracketCells(table, shortRole);
  const { tokens } = table.sentence;
  const isWorded = hasWords(table.sentence);
  const ownWidth = strings(tokens[0].cells).length;
  const hasOwnLayout =
    ownWidth > 0 && tokens.every(({ cells }) => strings(cells).length === ownWidth);
  const rows = tokens.map((token, index) => {
    const { lemma = '-', sense = '-' } = table.target(index) ?? {};
    const senseCell = sense === UNKNOWN_SENSE ? '-' : sense;
    if (!isWorded) {
      if (senseCell !== '-') table.lose('senses, which a props file has no column for');
      return [lemma, ...roles[index]];
    }
    const layers = hasOwnLayout
      ? strings(token.cells).map((cell) => table.spaced(cell))
      : [
          table.spaced(token.xpos),
          bracketedCell(table, token.parse),
          bracketedCell(table, token.entity),
        ];
    return [wordCell(table, token), ...layers, senseCell, lemma, ...roles[index]];
  });
  return block(rows);
}

/** The seven columns that CoNLL-2012 and the release layout share. */
function sharedCells(table: Table, part: number, index: number): string[] {
  const token = table.sentence.tokens[index];
  return [
    documentCell(table),
    String(part),
    String(index),
    wordCell(table, token),
    table.spaced(token.xpos),
    bracketedCell(table, token.parse),
    table.target(index)?.lemma ?? table.spaced(token.senseLemma),
  ];
}

export function propbankWriter(): TableWriter {
  let [document, next] = ['', 0];
  return {
    write(table) {
      if (documentCell(table) !== document) [document, next] = [documentCell(table), 0];
      const number = count(table.sentence.sentenceNumber) ?? next;
      next = number + 1;
      const rows = bracketCells(table).map((roles, index) => [
        ...sharedCells(table, number, index),
        table.target(index)?.roleset ?? '-',
        ...roles,
      ]);
      return block(rows);
    },
  };
}

export function conll2012Writer(): TableWriter {
  let openHeading: string | undefined;
  const end = (): string => (openHeading === undefined ? '' : '#end document\n');
  return {
    end,
    write(table) {
      const part = count(table.sentence.part) ?? 0;
      const heading = `#begin document (${documentCell(table)}); part ${String(part).padStart(3, '0')}\n`;
      const opening = heading === openHeading ? '' : end() + heading;
      openHeading = heading;
      const rows = bracketCells(table).map((roles, index) => {
        const { wordSense, speaker, entity, coreference } = table.sentence.tokens[index];
        return [
          ...sharedCells(table, part, index),
          table.target(index)?.sense ?? '-',
          table.spaced(wordSense),
          table.spaced(speaker),
          bracketedCell(table, entity),
          ...roles,
          table.spaced(coreference),
        ];
      });
      return opening + block(rows);
    },
  };
}
