import { child, switchOf, type XmlElement } from './xml.js';

/** A cell's value; and what is left to read, if part of it is struck out. */
export type CellText = string | { whole: string; unstruck: string };

const MOST_COLUMNS = 16_384;
const DAY = 86_400;
/** Days from each of Excel's two epochs to 1970. */
const EPOCHS = { 1900: 25_569, 1904: 24_107 };
/** Those of the built-in number formats that are dates or times, by their numbers. */
const builtInFormat = (id: number): string => {
  if ((id >= 18 && id <= 21) || id === 45 || id === 47) return 'h:mm';
  if (id === 46) return '[h]:mm';
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? 'y-m-d' : '';
};

const unescaped = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** The text of a shared or an inline string, which may come in runs of different fonts. */
export function stringOf({ children }: XmlElement): CellText {
  const runs = children.filter(({ name }) => name === 't' || name === 'r');
  const join = (some: XmlElement[]): string =>
    unescaped(some.map((run) => (child(run, 't') ?? run).text).join(''));
  const kept = runs.filter((run) => !switchOf(child(run, 'rPr'), 'strike'));
  if (kept.length === runs.length) return join(runs);
  return { whole: join(runs), unstruck: join(kept).replace(/ {2,}/g, ' ') };
}

function columnOf(reference: string): number {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0] ?? '';
  return [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

/** Gives each cell of a workbook the text that a CSV file would hold, with dates in ISO 8601. */
export class SheetCells {
  private readonly styles: { format: string; isStruck: boolean }[];

  constructor(
    styles: readonly XmlElement[],
    private readonly strings: readonly CellText[],
    private readonly epoch: keyof typeof EPOCHS,
  ) {
    const listed = (wanted: string): XmlElement[] =>
      styles.find(({ name }) => name === wanted)?.children ?? [];
    const codes = new Map(
      listed('numFmts').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
    );
    const fonts = listed('fonts');
    this.styles = listed('cellXfs').map(({ attributes: { numFmtId, fontId } }) => ({
      // Without its quoted words, colours and currencies, whose letters would pass for a date's.
      format: (codes.get(numFmtId) ?? builtInFormat(Number(numFmtId))).replace(
        /"[^"]*"|[\\_*].|\[(?!h+\])[^[\]]*\]|General/gi,
        '',
      ),
      isStruck: !!switchOf(fonts[Number(fontId)], 'strike'),
    }));
  }

  /** Struck-out words are left out of the text's column, and of no other. */
  of(row: XmlElement, textIndex?: number): string[] {
    const cells: string[] = [];
    let column = -1;
    for (const cell of row.children) {
      const { r: reference, s: style = 0 } = cell.attributes;
      column = reference ? columnOf(reference) : column + 1;
      const { format = '', isStruck = false } = this.styles[Number(style)] ?? {};
      const value = this.valueOf(cell, format);
      if (value === '' || column < 0 || column >= MOST_COLUMNS) continue;
      while (cells.length < column) cells.push('');
      if (typeof value !== 'string')
        cells[column] = column === textIndex ? value.unstruck : value.whole;
      else cells[column] = isStruck && column === textIndex ? '' : value;
    }
    return cells;
  }

  private valueOf(cell: XmlElement, format: string): CellText {
    const [inline, value = ''] = [child(cell, 'is'), child(cell, 'v')?.text];
    const { t: type = 'n' } = cell.attributes;
    if (inline) return stringOf(inline);
    if (value === '') return '';
    if (type === 's') return this.strings[Number(value)] ?? '';
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    if (type === 'd') return value.replace(/T00:00:00(?:\.0+)?Z?$/, '');
    if (type !== 'n' || !Number.isFinite(Number(value))) return unescaped(value);
    if (/[ymdhs]/i.test(format)) return this.dateOf(Number(value), format) ?? value;
    if (/^\d+$/.test(value))
      return /^0+$/.test(format) ? value.padStart(format.length, '0') : value;
    // Excel shows 15 digits, and stores 0.3 as 0.30000000000000004.
    return String(Number(Number(value).toPrecision(15)));
  }

  private dateOf(days: number, format: string): string | undefined {
    const seconds = Math.round(days * DAY);
    // Excel counts a 29 February 1900.
    const epoch = EPOCHS[this.epoch] - Number(this.epoch === 1900 && days < 60);
    const moment = new Date((seconds - epoch * DAY) * 1000).toJSON() as string | null;
    if (moment?.length !== 24 || days < 0) return undefined;
    if (format.includes('[')) return `${Math.floor(seconds / 3600)}${moment.slice(13, 19)}`;
    if (days < 1 && !/[yd]/i.test(format)) return moment.slice(11, 19);
    return moment.slice(0, seconds % DAY === 0 ? 10 : 19);
  }
}
