import type { Dialect } from './cells.js';

/** Takes a table's text piece by piece, and gives it the final header and rows of its width. */
export function widening(
  header: string,
  width: number,
  { delimiter, lineEnd }: Dialect,
): (piece: string) => string {
  let [isInHeader, isInQuotes, cells] = [true, false, 1];
  return (piece) => {
    let [widened, copied] = ['', 0];
    for (const { 0: mark, index } of piece.matchAll(/[",\t\r\n]/g)) {
      if (mark === '"') isInQuotes = !isInQuotes;
      else if (isInQuotes) continue;
      else if (mark === delimiter) cells++;
      else if (mark === lineEnd[0]) {
        widened += isInHeader
          ? header
          : piece.slice(copied, index) + delimiter.repeat(width - cells);
        [isInHeader, cells, copied] = [false, 1, index];
      }
    }
    return isInHeader ? '' : widened + piece.slice(copied);
  };
}
