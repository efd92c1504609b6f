import { formatPercent } from './measures.js';
import type { RowScore } from './rows.js';
import type { Summary } from './summary.js';
import { leaders, verdict } from './verdict.js';

function describeF1(score?: RowScore): string {
  const spread = score?.deviation.f1;
  return formatPercent(score?.mean.f1) + (spread === undefined ? '' : ` ±${formatPercent(spread)}`);
}

/** Each row's F1 on each set, and who won, for a terminal. */
export function resultLines(summary: Summary): string[] {
  const { rows, sets } = summary;
  const best = leaders(summary);
  const rank = best.length > 1 ? 'tied for best on dev' : 'best on dev';
  const table = [
    ['F1', ...sets, ''],
    ...rows.map(({ name, scores, beyondPaper }) => [
      name,
      ...sets.map((set) => describeF1(scores[set])),
      [...(best.includes(name) ? [rank] : []), ...beyondPaper.map((use) => `uses ${use}`)].join(
        '; ',
      ),
    ]),
  ];
  const widths = table[0].map((_, column) =>
    Math.max(...table.map((cells) => cells[column].length)),
  );
  const lines = table.map((cells) =>
    cells
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
  return [...lines, ...verdict(summary)];
}
