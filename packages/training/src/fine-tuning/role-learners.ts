import { unnestTensors, type Span, type Tensors } from '@semrole/core';
import {
  LinearLearner,
  Vocabulary,
  type LossGradient,
  type RoleProblem,
} from '@semrole/nn-potentials';
import { SpanNetworkLearner } from '@semrole/nn-potentials/tuning';
import type { ExpertEntry, ProposedProblem } from '@semrole/pipeline';
import { copyTensors, learnerState, restoreLearner } from '../training/weights.js';
import type { Draft } from './draft.js';
import type { Schedule } from './options.js';

/** The span network's layers are shared by all roles and frames, and move at this share of the rate. */
const LAYER_RATE = 0.02;
const ROW_RATE = 0.2;
const STATE_DROPOUT = 0.15;

export interface RoleLesson {
  problem: ProposedProblem;
  gold: readonly Span[];
  lossGradient: LossGradient;
}

/** The one member of a task's product that learns. The others stay as they are. */
export interface RoleLearner {
  /** Its weight in the product. */
  weight: number;
  /** The predicates of one sentence. `pace` multiplies the rate of a network's layers. */
  learn(lessons: readonly RoleLesson[], pace: number): void;
  /** A copy of its weights as they now stand. */
  toTensors(): Tensors;
  /** The task with those weights. */
  draftOf(tensors: Tensors, run?: Pick<ExpertEntry, 'history' | 'keptEpoch'>): Draft;
  /** What a checkpoint holds. */
  state(): Tensors;
  restore(state: Tensors): void;
}

function networkLearner(draft: Draft, network: Tensors, { rate, seed }: Schedule): RoleLearner {
  const options = {
    seed,
    rate: LAYER_RATE * rate,
    rowRate: ROW_RATE * rate,
    dropout: STATE_DROPOUT,
  };
  const learner = new SpanNetworkLearner(network, options);
  return {
    weight: draft.entry.decoding.networkWeight ?? 1,
    learn: (lessons, pace) => learner.learn(lessons, pace),
    state: () => learner.state(),
    restore: (state) => learner.restore(state),
    toTensors: () => learner.toTensors(),
    draftOf: (tensors) => draft.withPart('network', tensors),
  };
}

/** A new linear expert starts at zero, so it learns just what the product gets wrong. */
function addedExpert(
  draft: Draft,
  problems: readonly ProposedProblem[],
  options: Schedule,
): RoleLearner {
  const features = new Map(problems.map((problem) => [problem, draft.task.describe(problem)]));
  const vocabulary = Vocabulary.collect([[...features.values()]], { minCount: 1 });
  const learner = new LinearLearner(vocabulary, {
    rate: ROW_RATE * options.rate * draft.entry.decoding.temperature,
  });
  return {
    weight: 1,
    learn(lessons) {
      for (const { problem, lossGradient } of lessons)
        learner.learn(features.get(problem) as RoleProblem, lossGradient);
    },
    state: () => learnerState(learner),
    restore: (state) => restoreLearner(learner, state),
    toTensors: () => copyTensors(learner.toTensors()),
    draftOf: (tensors, run = { history: [], keptEpoch: 0 }) =>
      draft.with({ experts: [...draft.experts, { entry: { options, ...run }, tensors }] }),
  };
}

/** The span network if the task has one, and else one more of the paper's experts. */
export function roleLearner(
  draft: Draft,
  problems: readonly ProposedProblem[],
  schedule: Schedule,
): RoleLearner {
  const network = unnestTensors('network', draft.tensors);
  return network
    ? networkLearner(draft, network, schedule)
    : addedExpert(draft, problems, schedule);
}
