import type { FrameModel } from '@semrole/pipeline';
import { expertOptions } from '@semrole/training';
import { describePoint } from '../experiment/grid.js';
import type { Experiment } from '../experiment/load.js';
import { DEV, type Hyperparameters } from '../experiment/schema.js';
import type { Corpus } from '../experiment/sources.js';
import { identify } from './identity.js';
import type { Job, PrepareJob, ReadJob, ScoreJob, TrainJob } from './job.js';

/** What a linear potential does not read, and so must not be trained again for. */
export const NO_NETWORK = {
  spanSize: undefined,
  frameSize: undefined,
  roleSize: undefined,
  hiddenSize: undefined,
  hiddenDropout: undefined,
};

/** One expert of a system. */
export interface ExpertChoice {
  system: string;
  /** Counts from 0. */
  index: number;
  point: Hyperparameters;
  /** In place of the system's own. */
  shares?: Record<string, number>;
}

function idsOf(jobs: readonly Job[]): string[] {
  return jobs.map(({ id }) => id);
}

/** Describes an experiment's jobs. Whatever gives the same result gets the same id. */
export class JobMaker {
  /** Each job that was described, under its first label. */
  readonly known = new Map<string, Job>();

  constructor(private readonly experiment: Experiment) {}

  /** A task with a share of 0 is left out, so that the expert is the same as one that never had it. */
  tasksOf(system: string, changed: ExpertChoice['shares'] = {}): string[] {
    const { tasks, shares } = this.experiment.settings.systems[system];
    return tasks.filter((task) => (changed[task] ?? shares[task]) !== 0);
  }

  prepare(task: string, chosen?: FrameModel): PrepareJob {
    const recipe = this.experiment.recipes[task];
    const usual =
      recipe.task === 'framenet' && (recipe.vectors ?? recipe.parser) ? 'wsabie' : 'log-linear';
    const frameModel = chosen ?? this.experiment.settings.tasks[task].frameModel ?? usual;
    const examples = identify('examples', recipe);
    return this.remember({
      kind: 'prepare',
      id: identify('prepare', examples, frameModel),
      label: `${task}, with ${frameModel} frames`,
      needs: [],
      recipe,
      frameModel,
      examples,
    });
  }

  train({ system: name, index, point, shares: changed = {} }: ExpertChoice): TrainJob {
    const { systems, hyperparameters, seed, engine } = this.experiment.settings;
    const system = systems[name];
    const tasks = this.tasksOf(name, changed);
    const chosen = { ...hyperparameters, ...system.hyperparameters, ...point };
    const run = {
      seed: seed + index,
      shares: tasks.map((task) => changed[task] ?? system.shares[task] ?? 1),
    };
    const shares = Object.entries(changed).map(([task, share]) => `${share} of ${task}`);
    const label = [name, describePoint(point), ...shares, `seed ${run.seed}`]
      .filter(Boolean)
      .join(', ');
    const init = this.experiment.inits.get(name);
    if (init) {
      const { rate, epochs, patience } = chosen;
      const options = expertOptions({ rate, epochs, patience, ...run });
      const recipes = tasks.map((task) => this.experiment.recipes[task]);
      const id = identify('train', init, recipes, options, patience);
      return this.remember({
        kind: 'train',
        id,
        label,
        needs: [],
        prepared: [],
        options,
        init,
        recipes,
        patience,
      });
    }
    const prepared = tasks.map((task) => this.prepare(task));
    const { potential, objective } = system;
    const options = expertOptions({
      ...chosen,
      ...(potential === 'linear' && NO_NETWORK),
      potential,
      objective,
      engine,
      ...run,
    });
    const id = identify(
      'train',
      prepared.map((job) => job.examples),
      options,
    );
    const needs = idsOf(prepared);
    return this.remember({ kind: 'train', id, label, needs, prepared: needs, options });
  }

  /** Scores the product of a system's `experts` on one set. */
  score(system: string, experts: TrainJob[], set: string, frameModel?: FrameModel): ScoreJob {
    const { systems, tasks, tuneDecoding } = this.experiment.settings;
    const [task] = systems[system].tasks;
    if (this.experiment.inits.has(system)) return this.scoreModel(task, experts[0], set);
    const prepared = this.prepare(task, frameModel);
    const read = this.read(task, set);
    const onDev =
      set === DEV || !tuneDecoding ? [] : [this.score(system, experts, DEV, frameModel)];
    const predictFrames = tasks[task].predict.includes('frames');
    const model =
      experts.length === 1 ? experts[0].label : `${system}, product of ${experts.length}`;
    return this.remember({
      kind: 'score',
      id: identify('score', idsOf([prepared, read, ...experts]), predictFrames, tuneDecoding),
      label: `${model}${frameModel ? `, ${frameModel} frames` : ''}, on ${set}`,
      needs: idsOf([prepared, read, ...experts, ...onDev]),
      prepared: prepared.id,
      experts: idsOf(experts),
      set: read.id,
      predictFrames,
      tuning: onDev[0]?.id ?? tuneDecoding,
    });
  }

  private scoreModel(task: string, { id, label }: TrainJob, set: string): ScoreJob {
    const corpus = this.experiment.sets.get(set) as Corpus;
    const { predict, task: kind } = this.experiment.settings.tasks[task];
    return this.remember({
      kind: 'score',
      id: identify('score', id, corpus, predict),
      label: `${label}, on ${set}`,
      needs: [id],
      experts: [id],
      corpus,
      predict,
      metric: kind === 'heads' ? 'conll2009' : undefined,
    });
  }

  private read(task: string, set: string): ReadJob {
    const corpus = this.experiment.sets.get(set) as Corpus;
    const { id: prepared, examples, recipe } = this.prepare(task);
    return this.remember({
      kind: 'read',
      id: identify('read', examples, corpus),
      label: `${set}, for ${task}`,
      needs: [prepared],
      prepared,
      corpus,
      predictTrees: recipe.parser !== undefined,
    });
  }

  private remember<Kind extends Job>(job: Kind): Kind {
    if (!this.known.has(job.id)) this.known.set(job.id, job);
    return job;
  }
}
