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

/** The paired bootstrap between the two rows that lead `ranking`, and between the pairs that are named. */
export function compareRows(planner: Planner, ranking: readonly string[]): Comparison[] {
  const { settings, sets } = planner.experiment;
  const top = ranking.slice(0, 2);
  const isTop = (pair: readonly string[]): boolean => pair.every((name) => top.includes(name));
  const pairs = [
    ...(top.length === 2 ? [top] : []),
    ...settings.comparisons.filter((pair) => !isTop(pair)),
  ];
  return pairs.map((pair) => {
    const rows = pair.map((name) => settings.rows.find((row) => row.name === name) as Row);
    const results = [...sets.keys()].flatMap((set) => {
      const [first, second] = rows.map((row) => finishedScores(planner, row, set));
      if (first.length === 0 || second.length === 0) return [];
      return [[set, pairedBootstrap(averageCounts(first), averageCounts(second))] as const];
    });
    return {
      first: pair[0],
      second: pair[1],
      isTopPair: isTop(pair),
      results: Object.fromEntries(results),
    };
  });
}
