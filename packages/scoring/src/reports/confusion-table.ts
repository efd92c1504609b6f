import { NULL_ROLE, shortRole } from '@semrole/core';
import { byCodeUnits, type Confusion } from '../role-table.js';
import { joinLines, printable } from './layout.js';

/** No role has this key, so it can stand for all the rarer ones. */
const OTHER = '';

function commonestRoles(confusion: readonly Confusion[]): string[] {
  const totals = new Map<string, number>();
  for (const { gold, system, count } of confusion) {
    for (const role of [gold, system]) totals.set(role, (totals.get(role) ?? 0) + count);
  }
  totals.delete(NULL_ROLE);
  return [...totals]
    .sort(
      ([leftRole, left], [rightRole, right]) => right - left || byCodeUnits(leftRole, rightRole),
    )
    .map(([role]) => role);
}

function nameOf(role: string): string {
  if (role === OTHER) return '(other)';
  return role === NULL_ROLE ? '(none)' : printable(shortRole(role));
}

/**
 * A matrix with gold roles down the side and the system's along the top. Roles past the commonest
 * `maxRoles` are pooled as `(other)`; `(none)` means no argument over exactly those words.
 */
export function formatConfusion(confusion: readonly Confusion[], maxRoles = 10): string {
  const all = commonestRoles(confusion);
  const roles = [...all.slice(0, maxRoles), ...(all.length > maxRoles ? [OTHER] : []), NULL_ROLE];
  const indexOf = (role: string): number => roles.indexOf(roles.includes(role) ? role : OTHER);
  const counts = roles.map(() => roles.map(() => 0));
  for (const { gold, system, count } of confusion) counts[indexOf(gold)][indexOf(system)] += count;
  const rows = [
    ['gold \\ system', ...roles.map(nameOf)],
    ...roles.map((role, row) => [nameOf(role), ...counts[row].map((count) => `${count || '.'}`)]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return joinLines(
    rows.map((row) => row.map((cell, column) => cell.padStart(widths[column])).join('  ')),
  );
}
