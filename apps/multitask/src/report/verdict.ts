import { DEV } from '../experiment/schema.js';
import type { Comparison } from './comparisons.js';
import { formatPercent } from './measures.js';
import type { Summary } from './summary.js';

export const SIGNIFICANT = 0.05;
const SMALLEST_P_SHOWN = 0.001;
/** A smaller difference in F1 shows as 0.00. */
const LEAST_LEAD = 0.005;

export function formatChance(pValue: number): string {
  return pValue < SMALLEST_P_SHOWN ? `< ${SMALLEST_P_SHOWN}` : pValue.toFixed(3);
}

/** Rows go by their short names in experiment files and in `--row`. */
export function spellOut(text: string): string {
  return text.replace(/\bPoE\b/g, 'product of experts');
}

/** The rows that have the best F1 on dev: more than one, if they tie. */
export function leaders({ rows, best }: Summary): string[] {
  const top = rows.find(({ name }) => name === best)?.scores[DEV]?.mean.f1 ?? Infinity;
  return rows
    .filter(({ scores }) => scores[DEV] && top - scores[DEV].mean.f1 < LEAST_LEAD)
    .map(({ name }) => name);
}

function outcome({ first, second, results }: Comparison, set: string): string[] {
  const f1 = results[set]?.f1;
  if (!f1) return [];
  const [winner, loser] = f1.difference < 0 ? [second, first] : [first, second];
  const lead = Math.abs(f1.difference);
  if (lead < LEAST_LEAD) return [`On ${set}, "${first}" and "${second}" tie.`];
  const margin = `by ${formatPercent(lead, 2)} F1`;
  const chance = `p ${f1.pValue < SMALLEST_P_SHOWN ? '' : '= '}${formatChance(f1.pValue)}`;
  return [
    f1.pValue < SIGNIFICANT
      ? `On ${set}, "${winner}" beats "${loser}" ${margin}, which is significant (${chance}).`
      : `On ${set}, "${winner}" leads "${loser}" ${margin}, which is not significant (${chance}): count it as a tie.`,
  ];
}

/** Who won, and then how sure that is against the next row and against the next system. */
export function verdict(summary: Summary): string[] {
  const { best, comparisons, sets, missing, rows } = summary;
  const names = leaders(summary).map((name) => `"${name}"`);
  if (names.length === 0) return [];
  const winner = rows.find(({ name }) => name === best);
  const score = `on dev${missing.length > 0 ? ' so far' : ''}, with F1 ${formatPercent(winner?.scores[DEV]?.mean.f1)}`;
  const headline =
    names.length > 1
      ? `${new Intl.ListFormat('en-GB').format(names)} tie for first place ${score}.`
      : `${names[0]} is ${comparisons.some(({ isTopPair }) => isTopPair) ? 'best' : 'the only row scored'} ${score}.`;
  const outcomes = comparisons
    .filter(({ isTopPair, isTopSystems }) => isTopPair || isTopSystems)
    .flatMap((comparison) => sets.flatMap((set) => outcome(comparison, set)));
  return [headline, ...outcomes].map(spellOut);
}
