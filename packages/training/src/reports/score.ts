import { grouped, sections, table } from '@semrole/render/terminal';
import {
  formatConfusion,
  formatWithoutSenses,
  type BootstrapResult,
  type HeadScore,
  type Score,
} from '@semrole/scoring';

function isHeadScore(score: Score): score is HeadScore {
  return score.metric === 'conll2009';
}

/** The scorer's own report, followed by what the official scripts do not print. */
export function scoreReport(official: string, score: Score, withConfusion = false): string {
  return sections(
    official,
    isHeadScore(score) && formatWithoutSenses(score),
    withConfusion && formatConfusion(score.confusion),
  );
}

export function bootstrapReport({ f1, complete, samples }: BootstrapResult): string {
  const rows = Object.entries({ F1: f1, 'Complete structures': complete }).map(([name, test]) => [
    name,
    ...[test.first, test.second, test.difference].map((rate) => rate.toFixed(2)),
    test.pValue.toPrecision(2),
  ]);
  const title = `Paired bootstrap, ${grouped(samples)} samples, one-sided\n`;
  return title + table([['', 'system', 'other', 'difference', 'p'], ...rows]);
}
