import { DEV, type Figures, type Row } from '../experiment/schema.js';
import type { PrepareJob, Score, ScoreJob } from '../jobs/job.js';
import type { Planner } from '../jobs/planner.js';
import { measuresIn } from './measures.js';
import { deviation, mean } from './statistics.js';

/** A row on one set. A product is one model; a single-model row has one for each seed. */
export interface RowScore {
  mean: Figures & { f1: number };
  deviation: Figures;
  models: Omit<Score, 'sentences'>[];
}

export interface RowSummary extends Row {
  experts: number;
  /** How many models a finished score has. */
  expectedModels: number;
  /** What the row uses that the paper did not. */
  beyondPaper: string[];
  /** By set. Absent until a model is scored. */
  scores: Partial<Record<string, RowScore>>;
}

export function finishedScores(planner: Planner, row: Row, set: string): Score[] {
  return planner.rowScores(row, set).flatMap((job) => planner.store.result<ScoreJob>(job) ?? []);
}

function rowScore(scores: readonly Score[]): RowScore | undefined {
  if (scores.length === 0) return undefined;
  const runs = scores.map(({ figures }) => figures);
  const across = (statistic: (values: number[]) => number | undefined): Figures =>
    Object.fromEntries(
      measuresIn(runs).map((name) => [name, statistic(runs.flatMap((run) => run[name] ?? []))]),
    );
  return {
    mean: across(mean) as RowScore['mean'],
    deviation: across(deviation),
    models: scores.map(({ figures, candidateRecall, failed, decoding }) => ({
      figures,
      candidateRecall,
      failed,
      decoding,
    })),
  };
}

/** Goes by the settings that preparation arrived at, since some defaults depend on the parser. */
function beyondPaper({ maker, store }: Planner, row: Row): string[] {
  const uses = maker.tasksOf(row.system).flatMap((task, index) => {
    const { recipe, frameModel } = maker.prepare(task, row.frameModel);
    const settings = store.result<PrepareJob>(maker.prepare(task))?.settings;
    return [
      recipe.features === 'extended' && 'extended features',
      settings?.secondChoices && "the parser's second choices",
      settings && settings.tagger !== 'off' && "the parser's role tagger",
      recipe.train.some(({ options }) => options.exemplars) && 'exemplar sentences',
      index === 0 && frameModel === 'combined' && 'the combined frame model',
    ];
  });
  return [...new Set(uses.filter((use) => typeof use === 'string'))];
}

export function summariseRows(planner: Planner): RowSummary[] {
  const { settings, sets } = planner.experiment;
  return settings.rows.map((row) => {
    const experts = planner.expertCount(row.system);
    const scores = [...sets.keys()].map((set) => [
      set,
      rowScore(finishedScores(planner, row, set)),
    ]);
    return {
      ...row,
      experts,
      expectedModels: row.product ? 1 : experts,
      beyondPaper: beyondPaper(planner, row),
      scores: Object.fromEntries(scores) as RowSummary['scores'],
    };
  });
}

/** The names of the rows that have a score on dev, best first. Test has no say. */
export function rankOnDev(rows: readonly RowSummary[]): string[] {
  return rows
    .flatMap(({ name, scores }) => (scores[DEV] ? [{ name, f1: scores[DEV].mean.f1 }] : []))
    .sort((first, second) => second.f1 - first.f1)
    .map(({ name }) => name);
}
