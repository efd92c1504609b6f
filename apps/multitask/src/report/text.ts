import { formatPercent } from './measures.js';
import type { RowScore } from './rows.js';
import type { Summary } from './summary.js';

function describeF1(score?: RowScore): string {
  const spread = score?.deviation.f1;
  return formatPercent(score?.mean.f1) + (spread === undefined ? '' : ` ±${formatPercent(spread)}`);
}

/** Each row's F1 on each set, for a terminal. */
export function resultLines({ rows, sets, best }: Summary): string[] {
  const table = [
    ['F1', ...sets, ''],
    ...rows.map(({ name, scores, beyondPaper }) => [
      name,
      ...sets.map((set) => describeF1(scores[set])),
      [...(name === best ? ['best on dev'] : []), ...beyondPaper.map((use) => `uses ${use}`)].join(
        '; ',
      ),
    ]),
  ];
  const widths = table[0].map((_, column) =>
    Math.max(...table.map((cells) => cells[column].length)),
  );
  return table.map((cells) =>
    cells
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}
