import type { Piece } from './lines.js';

/** A thin level line on a page. */
export interface Rule {
  left: number;
  right: number;
  y: number;
}

type Matrix = readonly number[];

/** PDF.js's drawing operators for a page, and the numbers of those that matter here. */
export interface Drawing {
  fnArray: number[];
  argsArray: unknown[][];
}

const THICKEST = 2;
/** A page with more is a chart or a form, whose lines cross text without striking it. */
const MOST_RULES = 500;
/** Rough widths of letters, in ems. */
const widthOf = (text: string): number =>
  0.5 * text.length -
  0.23 * (text.match(/[ iljtfr.,;:'’!I()-]/g)?.length ?? 0) +
  0.22 * (text.match(/[mwA-HK-Z]/g)?.length ?? 0);

const times = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];

export function rulesOf(
  { fnArray, argsArray }: Drawing,
  operators: Record<string, number>,
): Rule[] {
  const rules: Rule[] = [];
  const saved: Matrix[] = [];
  let matrix: Matrix = [1, 0, 0, 1, 0, 0];
  for (const [at, operator] of fnArray.entries()) {
    const values = argsArray[at];
    if (operator === operators.save || operator === operators.paintFormXObjectBegin)
      saved.push(matrix);
    if (operator === operators.restore || operator === operators.paintFormXObjectEnd)
      matrix = saved.pop() ?? matrix;
    else if (operator === operators.transform) matrix = times(matrix, values as number[]);
    else if (operator === operators.paintFormXObjectBegin && values[0])
      matrix = times(matrix, values[0] as number[]);
    else if (operator === operators.constructPath && values[0] !== operators.endPath && values[2]) {
      const [x0, y0, x1, y1] = values[2] as number[];
      const [, , , , left, low] = times(matrix, [1, 0, 0, 1, x0, y0]);
      const [, , , , right, high] = times(matrix, [1, 0, 0, 1, x1, y1]);
      if (Math.abs(high - low) < THICKEST && right > left + THICKEST)
        rules.push({ left, right, y: (low + high) / 2 });
    }
  }
  return rules.length > MOST_RULES ? [] : rules;
}

/** The pieces without the words that a line runs through. A line that runs on past the text is none. */
export function unstruck(pieces: readonly Piece[], rules: readonly Rule[]): Piece[] {
  const crosses = ({ y }: Rule, { transform: [size, slant, , , , baseline] }: Piece): boolean =>
    slant === 0 && y - baseline > 0.15 * size && y - baseline < 0.45 * size;
  const holds = ({ transform: [size, , , , left], width, text }: Piece, x: number): boolean =>
    text.trim() !== '' && x > left - size / 2 && x < left + width + size / 2;
  const strikes = rules.filter((rule) => {
    const crossed = pieces.filter((piece) => crosses(rule, piece));
    return [rule.left, rule.right].every((end) => crossed.some((piece) => holds(piece, end)));
  });
  return pieces.map((piece) => {
    const through = strikes.filter((rule) => crosses(rule, piece));
    if (through.length === 0) return piece;
    const { text, transform, width } = piece;
    const kept = text.replace(/\S+?(?=[.,;:]?(?:\s|$))/g, (word, index: number) => {
      const middle =
        transform[4] +
        (width * (widthOf(text.slice(0, index)) + widthOf(word) / 2)) / widthOf(text);
      return through.some(({ left, right }) => left < middle && middle < right) ? STRUCK : word;
    });
    return { ...piece, text: kept };
  });
}

/** Holds the place of a struck word until its line is whole, so that it leaves no gap. */
export const STRUCK = '\ufffc';
