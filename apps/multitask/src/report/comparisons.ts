import { pairedBootstrap, type BootstrapResult, type SentenceCounts } from '@semrole/scoring';
import type { Row } from '../experiment/schema.js';
import type { Score } from '../jobs/job.js';
import type { Planner } from '../jobs/planner.js';
import { finishedScores } from './rows.js';
import { mean } from './statistics.js';

export interface Comparison {
  first: string;
  second: string;
  /** Whether these are the best and the second best row on dev. */
  isTopPair: boolean;
  /** Whether these are the best row on dev and the best row of another system. */
  isTopSystems: boolean;
  /** By set. Absent until both rows have a score there. */
  results: Partial<Record<string, BootstrapResult>>;
}

/** Each sentence's counts averaged over the seeds, so that no lucky seed stands for a row. */
function averageCounts(scores: readonly Score[]): SentenceCounts[] {
  return scores[0].sentences.map((counts, index) => {
    const average = { ...counts };
    for (const key of Object.keys(counts) as (keyof SentenceCounts)[]) {
      average[key] = mean(scores.map(({ sentences }) => sentences[index][key]));
    }
    return average;
  });
}

function isSamePair(first: readonly string[], second: readonly string[]): boolean {
  return first.every((name) => second.includes(name));
}

/**
 * The paired bootstrap between the two rows that lead `ranking`, between the pairs that are named,
 * and between the two systems that lead, since the best two rows may be of one system.
 */
export function compareRows(planner: Planner, ranking: readonly string[]): Comparison[] {
  const { settings, sets } = planner.experiment;
  const rowOf = (name: string): Row => settings.rows.find((row) => row.name === name) as Row;
  const top = ranking.slice(0, 2);
  const rivals = ranking.filter((name) => rowOf(name).system !== rowOf(top[0]).system);
  const topSystems = [top[0], ...rivals.slice(0, 1)];
  const pairs = [top, ...settings.comparisons, topSystems].filter(
    (pair, index, all) =>
      pair.length === 2 && all.findIndex((other) => isSamePair(pair, other)) === index,
  );
  return pairs.map((pair) => {
    const rows = pair.map(rowOf);
    const results = [...sets.keys()].flatMap((set) => {
      const [first, second] = rows.map((row) => finishedScores(planner, row, set));
      if (first.length === 0 || second.length === 0) return [];
      return [[set, pairedBootstrap(averageCounts(first), averageCounts(second))] as const];
    });
    return {
      first: pair[0],
      second: pair[1],
      isTopPair: isSamePair(pair, top),
      isTopSystems: isSamePair(pair, topSystems),
      results: Object.fromEntries(results),
    };
  });
}
