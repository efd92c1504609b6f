import { measure } from '../measure.js';
import type { FrameNetScore } from '../scores.js';
import { joinLines, MeasureTable, twoPlaces } from './layout.js';

/** A test set has hundreds of roles, most of them rare. */
const LISTED_ROLES = 20;

export function formatFrameNetReport(score: FrameNetScore): string {
  const commonest = score.roles
    .toSorted((left, right) => right.correct + right.missed - left.correct - left.missed)
    .slice(0, LISTED_ROLES);
  const table = new MeasureTable(Math.max(19, ...commonest.map(({ role }) => role.length)), 7);
  const summary = [
    ['Sentences', String(score.sentences)],
    ['Frames', String(score.frames)],
    ['Points', score.points.toFixed(1)],
    ['Frame accuracy', twoPlaces(score.frameAccuracy)],
    ['Complete structures', twoPlaces(score.complete)],
  ];
  return joinLines([
    ...summary.map(([name, value]) => `${name.padEnd(19)} : ${value.padStart(7)}`),
    '',
    table.heading(),
    table.rule(),
    table.row('Overall, in points', measure(score.counts)),
    table.rule(),
    `The ${commonest.length} commonest of ${score.roles.length} roles, unweighted:`,
    ...commonest.map((row) => table.row(row.role, row)),
    table.rule(),
  ]);
}
