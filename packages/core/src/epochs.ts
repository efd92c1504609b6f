import { locateErrors, SemroleError } from './errors.js';
import { jsonTensor, nestTensors, readJson, unnestTensors, type Tensors } from './tensors.js';

/** How one pass over the training data went. */
export interface EpochReport {
  /** Counted from 1. */
  epoch: number;
  /** The mean over the epoch's examples. */
  loss: number;
  /** The score on dev. For roles it is the first task's F1, with gold predicates and frames. */
  devF1?: number;
}

/** Where a run saves its state after each epoch. */
export interface Checkpoint {
  /** Named in errors. */
  file?: string;
  /** The state to go on from, if there is one. */
  read(): Tensors | undefined;
  write(state: Tensors): void;
}

/** What a learner does, and for how long. */
export interface EpochPlan {
  epochs: number;
  /** Stops after this many epochs without a gain on dev. */
  patience?: number;
  /** Whether an epoch that equals the best counts as a gain. */
  tiesAreGains?: boolean;
  /** The score on dev before any training. An epoch must reach it to be kept. */
  startScore?: number;
  /** One pass. `keep` copies the weights, and is called unless an earlier epoch scored higher. */
  trainEpoch(epoch: number): { loss?: number; score?: number; keep?(): Tensors } | undefined;
  onEpoch?(report: EpochReport): void;
  onResumed?(epoch: number): void;
  saving?: {
    checkpoint?: Checkpoint;
    /** Stands for the data and the options, so that another run's checkpoint is refused. */
    run: string;
    state(): Tensors;
    restore(state: Tensors): void;
  };
}

interface Position {
  run?: string;
  history: EpochReport[];
  /** 0 if no epoch reached the start's score. */
  keptEpoch: number;
}

function positionIn(state: Tensors, run: string): Position {
  const position = readJson(state, 'state') as Position;
  if (position.run === run) return position;
  const remedy = 'resume with the same ones, or start afresh without `resume`';
  throw new SemroleError('MODEL_MISMATCH', 'the checkpoint is of other data or options', remedy);
}

/**
 * The one training loop: it counts epochs, keeps the best on dev, stops when patience runs out, and
 * saves and resumes. Of epochs that tie, the later is kept, as it has learnt more.
 */
export function runEpochs(plan: EpochPlan): Omit<Position, 'run'> & { kept: Tensors } {
  const { epochs, patience = Infinity, tiesAreGains, startScore = -Infinity, saving } = plan;
  let position: Position = { run: saving?.run, history: [], keptEpoch: 0 };
  let kept: Tensors = {};
  const state = saving?.checkpoint?.read();
  if (saving && state) {
    locateErrors({ file: saving.checkpoint?.file }, () => {
      position = positionIn(state, saving.run);
      saving.restore(state);
    });
    kept = unnestTensors('kept', state) ?? {};
    plan.onResumed?.(position.history.length);
  }
  const { history } = position;
  for (let epoch = history.length + 1; epoch <= epochs; epoch++) {
    const scores = [startScore, ...history.flatMap(({ devF1 }) => devF1 ?? [])];
    const best = Math.max(...scores);
    const lastGain = tiesAreGains ? scores.lastIndexOf(best) : scores.indexOf(best);
    if (scores.length - 1 - lastGain >= patience) break;

    const { loss = 0, score, keep } = plan.trainEpoch(epoch) ?? {};
    if (score === undefined || score >= best) [kept, position.keptEpoch] = [keep?.() ?? {}, epoch];
    history.push({ epoch, loss, devF1: score });
    plan.onEpoch?.(history[epoch - 1]);
    saving?.checkpoint?.write({
      state: jsonTensor(position),
      ...saving.state(),
      ...nestTensors('kept', kept),
    });
  }
  return { history, keptEpoch: position.keptEpoch, kept };
}
