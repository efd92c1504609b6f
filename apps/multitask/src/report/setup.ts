import type { EpochReport, FrameModel } from '@semrole/pipeline';
import type { ExpertOptions, TaskSummary } from '@semrole/training';
import type { Hyperparameters, TaskEntry } from '../experiment/schema.js';
import type { Defects, PrepareJob, ScoreJob, TrainJob } from '../jobs/job.js';
import type { Planner } from '../jobs/planner.js';

export interface TaskSetup extends Pick<TaskEntry, 'task' | 'features' | 'predict'> {
  name: string;
  /** As the experiment file names them. */
  corpora: string[];
  frameModel: FrameModel;
  training?: TaskSummary;
  defects?: Defects;
}

export interface GridResult {
  point: Hyperparameters;
  devF1?: number;
  diverged: boolean;
  chosen: boolean;
}

export interface SystemSetup {
  name: string;
  tasks: string[];
  /** Those of its first seed, once its grid point is chosen. */
  options?: ExpertOptions;
  grid: GridResult[];
  gridFrom?: string;
  /** The experts that are trained. */
  experts: { job: string; seed: number; keptEpoch: number; history: EpochReport[] }[];
}

export function describeTasks({ experiment, maker, store }: Planner): TaskSetup[] {
  return Object.keys(experiment.recipes).map((name) => {
    const { task, features, predict, train } = experiment.settings.tasks[name];
    const job = maker.prepare(name);
    const { summary: training, defects } = store.result<PrepareJob>(job) ?? {};
    const corpora = train.map(({ path }) => path);
    return {
      name,
      task,
      features,
      predict,
      corpora,
      frameModel: job.frameModel,
      training,
      defects,
    };
  });
}

export function describeSystems(planner: Planner): SystemSetup[] {
  const { experiment, maker, store } = planner;
  return Object.entries(experiment.settings.systems).map(([name, { gridFrom }]) => {
    const jobs = planner.experts(name);
    const chosen = planner.chosenPoint(name);
    const grid = planner.search(name).map(({ point, score }) => ({
      point,
      devF1: store.result<ScoreJob>(score)?.figures.f1,
      diverged: planner.stateOf(score) === 'dropped',
      chosen: point === chosen,
    }));
    const experts = jobs.flatMap((job) => {
      const result = store.result<TrainJob>(job);
      if (!result || result.diverged) return [];
      const { keptEpoch, history } = result.expert;
      return [{ job: job.id, seed: job.options.seed, keptEpoch, history }];
    });
    return {
      name,
      tasks: maker.tasksOf(name),
      options: jobs.at(0)?.options,
      grid,
      gridFrom,
      experts,
    };
  });
}
