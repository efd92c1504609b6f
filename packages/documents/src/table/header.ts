import { SemroleError } from '@semrole/core';
import type { DocumentOptions } from '../formats.js';

export interface Header {
  /** Each column's field. */
  names: string[];
  textIndex: number;
  /** The columns after the last one with a title count only where they are filled. */
  lastTitled: number;
}

/** Fields that a record needs for itself. */
const TAKEN = [
  'text',
  'offset',
  'sourceMap',
  'sourceContext',
  'tokens',
  'predicates',
  'propositions',
];
const MOST_LISTED = 30;
/** Rows that may stand above the header: a title, an export's date and filters, Excel's `sep=;`. */
const MOST_TITLES = 30;

export const isFilled = (cell: string): boolean => cell.trim() !== '';
const widthOf = (cells: readonly string[]): number => cells.filter(isFilled).length;

/** "Exported:" and its date are no titles of columns, and nor is a sentence. */
function mayBeHeader(cells: readonly string[]): boolean {
  return !cells.some((cell) => /^\s*\d[\d\s:./T-]{5,}|[:.!?]"?\s*$/.test(cell.slice(0, 1000)));
}

function fieldNames(titles: readonly string[], textIndex: number): string[] {
  const taken = new Set(TAKEN);
  return titles.map((title, index) => {
    if (index === textIndex) return 'text';
    const isId = title.toLowerCase() === 'id' && !titles.includes('id') && !taken.has('id');
    let name = isId ? 'id' : title || `column_${index + 1}`;
    while (taken.has(name)) name += `_${index + 1}`;
    taken.add(name);
    return name;
  });
}

/** The header with names for the cells that a sheet has beyond it. */
export function widened(header: Header, width: number): Header {
  const { names, textIndex } = header;
  if (width <= names.length) return header;
  return {
    ...header,
    names: fieldNames(
      Array.from({ length: width }, (_, at) => names[at] ?? ''),
      textIndex,
    ),
  };
}

/** Looks for the first row that names the text's column, in any letter case. */
export class HeaderSearch {
  private readonly above: { cells: string[]; line: number }[] = [];
  /** The width of the rows just above that could be a header themselves, and so make the next data. */
  private rivalWidth = 0;

  constructor(private readonly options: DocumentOptions) {}

  get isHopeless(): boolean {
    return this.above.length > MOST_TITLES;
  }

  get hasRows(): boolean {
    return this.above.length > 0;
  }

  headerOf(cells: readonly string[]): Header | undefined {
    const wanted = (this.options.textColumn ?? 'text').trim().replace(/\s+/g, ' ');
    const titles = cells.map((cell) => cell.trim().replace(/\s*[\r\n]\s*/g, ' '));
    const textIndex = titles.includes(wanted)
      ? titles.indexOf(wanted)
      : titles.findIndex((title) => title.toLowerCase() === wanted.toLowerCase());
    if (textIndex < 0 || widthOf(titles) <= this.rivalWidth) return undefined;
    const lastTitled = titles.findLastIndex(isFilled);
    return { names: fieldNames(titles, textIndex), textIndex, lastTitled };
  }

  /** Takes a row that is not the header. */
  pass(cells: string[], line: number): void {
    const width = widthOf(cells);
    if (width === 0) this.rivalWidth = 0;
    else this.above.push({ cells, line });
    if (width > 1 && mayBeHeader(cells)) this.rivalWidth = Math.max(this.rivalWidth, width);
  }

  /** Lists the columns of the row that is most likely the header. */
  failure(): SemroleError {
    const { textColumn = 'text', file } = this.options;
    const { cells, line } = this.above.reduce((best, row) =>
      mayBeHeader(row.cells) && widthOf(row.cells) > widthOf(best.cells) ? row : best,
    );
    const listed = cells
      .slice(0, MOST_LISTED)
      .map((title) => JSON.stringify(title.trim().slice(0, 40)));
    if (cells.length > MOST_LISTED) listed.push('…');
    return new SemroleError(
      'BAD_COLUMNS',
      `there is no column ${JSON.stringify(textColumn)} among ${listed.join(', ')}`,
      'name the column that holds the text with `textColumn`',
      { file, line },
    );
  }
}
