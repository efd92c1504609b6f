import { shortRole } from '@semrole/core';
import { measure } from '../measure.js';
import { byCodeUnits } from '../role-table.js';
import type { SpanScore } from '../scores.js';
import { joinLines, MeasureTable, twoPlaces } from './layout.js';

/** The report of `srl-eval.pl`, with roles spelt as in CoNLL-2005. */
export function formatSpanReport(score: SpanScore): string {
  const table = new MeasureTable(10, 6);
  const { correct, excess, missed } = score.predicates;
  const rows = score.roles
    .map((row) => ({ ...row, role: shortRole(row.role) }))
    .sort((left, right) => byCodeUnits(left.role, right.role));
  return joinLines([
    `Number of Sentences    :${String(score.sentences).padStart(12)}`,
    `Number of Propositions :${String(score.counts.structures).padStart(12)}`,
    `Percentage of perfect props : ${twoPlaces(score.complete).padStart(6)}`,
    '',
    table.heading(),
    table.rule(),
    table.row('Overall', measure(score.counts)),
    '-'.repeat(10),
    ...rows.map((row) => table.row(row.role, row)),
    table.rule(),
    ...(correct + excess + missed > 0 ? [table.row('V', score.predicates)] : []),
    table.rule(),
  ]);
}
