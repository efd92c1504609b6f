/** A row cut at its delimiters. */
export interface Cells {
  cells: string[];
  /** `open` if it ends within a quoted cell, and `stray` if its quotes make no sense as quoting. */
  fault?: 'open' | 'stray';
}

function pastSpaces(text: string, start: number): number {
  let end = start;
  while (text[end] === ' ') end++;
  return end;
}

function closingQuote(text: string, start: number): number {
  let end = text.indexOf('"', start);
  while (end >= 0 && text[end + 1] === '"') end = text.indexOf('"', end + 2);
  return end;
}

/** Spaces may stand around a quoted cell. With a `fault`, the row's quotes are part of its text. */
export function cellsOf(row: string, delimiter: string): Cells {
  const text = row.endsWith('\r\n') ? row.slice(0, -2) : row.replace(/[\r\n]$/, '');
  const cells: string[] = [];
  for (let start = 0, end; start <= text.length; start = end + 1) {
    const first = pastSpaces(text, start);
    if (text[first] === '"') {
      const last = closingQuote(text, first + 1);
      end = pastSpaces(text, last + 1);
      if (last < 0 || (end < text.length && text[end] !== delimiter))
        return { cells: text.split(delimiter), fault: last < 0 ? 'open' : 'stray' };
      cells.push(text.slice(first + 1, last).replaceAll('""', '"'));
    } else {
      end = text.indexOf(delimiter, start);
      if (end < 0) end = text.length;
      cells.push(text.slice(start, end));
    }
  }
  return { cells };
}
