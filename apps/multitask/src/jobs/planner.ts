import { gridPoints } from '../experiment/grid.js';
import type { Experiment } from '../experiment/load.js';
import { DEV, type Hyperparameters, type Row } from '../experiment/schema.js';
import { JobMaker, type ExpertChoice } from './job-maker.js';
import type { Job, ScoreJob, TrainJob } from './job.js';
import type { Store } from './store.js';

/** A job is `dropped` when an expert that it needs has diverged. */
export type JobState = 'done' | 'ready' | 'waiting' | 'dropped';

/** One expert, and its score on dev. */
export interface Trial {
  expert: TrainJob;
  score: ScoreJob;
}

export interface GridTrial extends Trial {
  point: Hyperparameters;
}

/**
 * Works out an experiment's jobs from the results so far. Those of a system with a grid can be known
 * only once dev has chosen its point, so the plan grows as the run goes on.
 */
export class Planner {
  readonly maker: JobMaker;
  private readonly searches = new Map<string, GridTrial[]>();

  constructor(
    readonly experiment: Experiment,
    readonly store: Store,
  ) {
    this.maker = new JobMaker(experiment);
    for (const [system, { grid }] of Object.entries(experiment.settings.systems)) {
      const points = grid ? gridPoints(grid) : [];
      const trials = points.map((point) => ({ point, ...this.trial({ system, index: 0, point }) }));
      this.searches.set(system, trials);
    }
  }

  /** The points of a system's own grid, each on the first seed. */
  search(system: string): GridTrial[] {
    return this.searches.get(system) ?? [];
  }

  /** The point with the best F1 on dev, or the first of the best. Undefined until all are tried. */
  chosenPoint(system: string): Hyperparameters | undefined {
    const trials = this.search(this.experiment.settings.systems[system].gridFrom ?? system);
    if (trials.length <= 1) return trials[0]?.point ?? {};
    const sound = trials.filter(({ score }) => this.stateOf(score) !== 'dropped');
    const merits = sound.map(({ score }) => this.store.result<ScoreJob>(score)?.figures.f1);
    if (!merits.every((merit) => merit !== undefined)) return undefined;
    return sound[merits.indexOf(Math.max(...merits))]?.point;
  }

  /** The systems whose jobs are not all known yet. */
  undecidedSystems(): string[] {
    return Object.keys(this.experiment.settings.systems).filter((name) => !this.chosenPoint(name));
  }

  expertCount(system: string): number {
    const { systems, experts } = this.experiment.settings;
    return systems[system].experts ?? experts;
  }

  /** None until the system's point is chosen. */
  experts(system: string): TrainJob[] {
    return this.trials(system, this.expertCount(system)).map(({ expert }) => expert);
  }

  /** One job for a product, and one for each seed otherwise. */
  rowScores({ system, product, frameModel }: Row, set: string): ScoreJob[] {
    const experts = this.experts(system);
    const models = product && experts.length > 0 ? [experts] : experts.map((expert) => [expert]);
    return models.map((model) => this.maker.score(system, model, set, frameModel));
  }

  /** The points of Figure 4, each with a trial for each seed. */
  shareCurve(): { share: number; trials: Trial[] }[] {
    const curve = this.experiment.settings.shareCurve;
    if (!curve) return [];
    const shares = [...new Set(curve.shares)].sort((first, second) => first - second);
    return shares.map((share) => ({
      share,
      trials: this.trials(curve.system, curve.seeds, { [curve.task]: share }),
    }));
  }

  /** Every job that is known, each after those it needs. Seeds go abreast, and test comes last. */
  jobs(): Job[] {
    const { settings, sets } = this.experiment;
    const scoresOn = (set: string, product: boolean): Job[] =>
      abreast(
        settings.rows
          .filter((row) => row.product === product)
          .map((row) => this.rowScores(row, set)),
      );
    const systems = [...new Set(settings.rows.map(({ system }) => system))];
    const wanted = [
      ...abreast([...this.searches.values()]).map(({ score }) => score),
      ...abreast(systems.map((system) => this.trials(system, this.expertCount(system)))).map(
        ({ score }) => score,
      ),
      ...scoresOn(DEV, false),
      ...scoresOn(DEV, true),
      ...(settings.embeddings ? this.experts(settings.embeddings.system).slice(0, 1) : []),
      ...abreast(this.shareCurve().map(({ trials }) => trials)).map(({ score }) => score),
      ...[...sets.keys()]
        .slice(1)
        .flatMap((set) => [...scoresOn(set, true), ...scoresOn(set, false)]),
    ];
    const ordered = new Map<string, Job>();
    const add = (id: string): void => {
      if (ordered.has(id)) return;
      const job = this.maker.known.get(id) as Job;
      job.needs.forEach(add);
      ordered.set(id, job);
    };
    for (const { id } of wanted) add(id);
    return [...ordered.values()];
  }

  stateOf(job: Job): JobState {
    const { store } = this;
    if (store.isDone(job.id)) return 'done';
    if (job.kind === 'score' && job.experts.some((id) => this.hasDiverged(id))) return 'dropped';
    return job.needs.every((id) => store.isDone(id)) ? 'ready' : 'waiting';
  }

  hasDiverged(expert: string): boolean {
    return this.store.result<TrainJob>({ kind: 'train', id: expert })?.diverged ?? false;
  }

  private trials(system: string, count: number, shares?: ExpertChoice['shares']): Trial[] {
    const point = this.chosenPoint(system);
    if (!point) return [];
    return Array.from({ length: count }, (_, index) =>
      this.trial({ system, index, point, shares }),
    );
  }

  private trial(choice: ExpertChoice): Trial {
    const expert = this.maker.train(choice);
    return { expert, score: this.maker.score(choice.system, [expert], DEV) };
  }
}

/** The first of each list, then the second of each, and so on. */
function abreast<Item>(lists: readonly Item[][]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, index) =>
    lists.flatMap((list) => list.slice(index, index + 1)),
  ).flat();
}
