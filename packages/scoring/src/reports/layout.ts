import type { Measure } from '../measure.js';

/** Two places as C's `printf` rounds them: an exact tie such as 3.125 goes to the even digit. */
export function twoPlaces(value: number): string {
  const isTie = (value * 8) % 2 === 1;
  return (isTie ? (2 * Math.round(value * 50)) / 100 : value).toFixed(2);
}

/** A role name with its control characters spelt out, so that a terminal shows them as text. */
export function printable(role: string): string {
  return role.replace(
    /\p{Cc}/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

export function joinLines(lines: readonly string[]): string {
  return `${lines.join('\n')}\n`;
}

/** The columns of `srl-eval.pl`'s table. */
export class MeasureTable {
  constructor(
    private readonly nameWidth: number,
    private readonly countWidth: number,
  ) {}

  heading(): string {
    return this.line('', ['corr.', 'excess', 'missed'], ['prec.', 'rec.', 'F1']);
  }

  rule(): string {
    return '-'.repeat(this.heading().length);
  }

  row(name: string, { correct, excess, missed, precision, recall, f1 }: Measure): string {
    const counts = [correct, excess, missed].map(String);
    return this.line(printable(name), counts, [precision, recall, f1].map(twoPlaces));
  }

  private line(name: string, counts: readonly string[], rates: readonly string[]): string {
    return [
      name.padStart(this.nameWidth),
      counts.map((count) => count.padStart(this.countWidth)).join('  '),
      rates.map((rate) => rate.padStart(6)).join('  '),
    ].join('   ');
  }
}
