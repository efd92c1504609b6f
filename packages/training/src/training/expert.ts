import {
  checksum,
  jsonTensor,
  nestTensors,
  Random,
  runEpochs,
  SemroleError,
  unnestTensors,
  vectorTensor,
  WordVectors,
  type Checkpoint,
  type Tensors,
} from '@semrole/core';
import type { Engine } from '@semrole/kernels';
import {
  LinearLearner,
  loadPotential,
  NeuralLearner,
  quantisePotential,
  Vocabulary,
  type Learner,
} from '@semrole/nn-potentials';
import type { Expert } from '@semrole/pipeline';
import { Decoder, UNTUNED } from '@semrole/pipeline/internal';
import { measureDev } from './dev-set.js';
import { runEpoch } from './epoch.js';
import { epochEvents, type TrainingListener } from './events.js';
import type { Example } from './objectives.js';
import type { ExpertOptions } from './options.js';
import type { PreparedTask } from './prepare-task.js';
import type { PreparedTraining } from './prepare.js';
import { taskScorer } from './tuning.js';
import { blendInto, copyTensors, learnerState, restoreLearner } from './weights.js';

const USUAL_EPOCHS = 5;
/** A tiny corpus is passed over until it has had this many steps, and keeps all its features. */
const FEWEST_STEPS = 2000;
/** Equation 3 starts near 8, so this makes every pair start as unlikely. */
const LOGISTIC_BIAS = -14;

/** One expert to train, as plain data that a thread can be sent. */
export interface ExpertPlan {
  prepared: PreparedTraining;
  options: ExpertOptions;
  /** Its number in events. */
  expert?: number;
}

/** Gives the examples of each sentence that an epoch uses. */
function sampler({ prepared, options }: ExpertPlan): (epoch: number) => Example[][] {
  const used = prepared.tasks.map(({ parses: [sentences] }, task) => {
    const count = Math.round(sentences.length * (options.shares?.[task] ?? 1));
    return new Random(options.seed).shuffle([...sentences.keys()]).slice(0, count);
  });
  return (epoch) =>
    prepared.tasks.flatMap(({ parses }, task) =>
      used[task].map((index) => parses[(epoch - 1) % parses.length][index]),
    );
}

function createLearner(plan: ExpertPlan, vocabulary: Vocabulary, engine?: Engine): Learner {
  const [{ options }, { vectors }] = [plan, plan.prepared];
  if (options.potential === 'linear') return new LinearLearner(vocabulary, options);
  return new NeuralLearner(vocabulary, {
    ...options,
    engine,
    vectors: vectors && new WordVectors(vectors.words, vectors.dimensions, vectors.values),
    initialBias: options.objective === 'local' ? LOGISTIC_BIAS : 0,
  });
}

function devF1(task: PreparedTask, tensors: Tensors, options: ExpertOptions): number | undefined {
  if (task.dev.length === 0) return undefined;
  const potential = loadPotential(tensors, options.potential);
  return measureDev(task.dev, taskScorer(task)(), (problem) =>
    new Decoder(problem, potential.score(problem.features), UNTUNED).bareBest(),
  ).result().f1;
}

/** Trains one of the paper's experts, and gives the running average of its best epoch. */
export function fitExpert(
  plan: ExpertPlan,
  {
    onEvent,
    engine,
    checkpoint,
  }: { onEvent?: TrainingListener; engine?: Engine; checkpoint?: Checkpoint },
): Expert {
  const { prepared, options, expert = 0 } = plan;
  const sentencesOf = sampler(plan);
  const features = sentencesOf(1).map((examples) => examples.map((each) => each.features));
  const steps = features.flat().length;
  if (steps === 0)
    throw new SemroleError('BAD_OPTION', 'the shares leave no predicate to train on', 'raise them');
  const enoughEpochs = Math.min(Math.ceil(FEWEST_STEPS / steps), 100);
  const epochs = options.epochs ?? Math.max(USUAL_EPOCHS, enoughEpochs);
  const minCount = options.minCount ?? (enoughEpochs > USUAL_EPOCHS ? 1 : 2);
  const vocabulary = Vocabulary.collect(features, { ...options, minCount });
  const learner = createLearner(plan, vocabulary, engine);
  const { onShare, ...listeners } = epochEvents(expert, epochs, onEvent);
  let average: Tensors | undefined;

  const { kept, history, keptEpoch } = runEpochs({
    ...listeners,
    epochs,
    // A tiny corpus moves so little in one epoch that its dev score may stand still for many.
    patience: options.epochs ? options.patience : (options.patience * epochs) / USUAL_EPOCHS,
    trainEpoch(epoch) {
      const order = new Random(Math.imul(options.seed, 1009) + epoch);
      const examples = order.shuffle(sentencesOf(epoch).flat());
      const loss = runEpoch(learner, examples, options, (share) => onShare(epoch, share));
      if (average) blendInto(average, learner.toTensors(), options.averaging);
      else average = copyTensors(learner.toTensors());
      const candidate = copyTensors(quantisePotential(average));
      return { loss, score: devF1(prepared.tasks[0], candidate, options), keep: () => candidate };
    },
    saving: checkpoint && {
      checkpoint,
      run: checksum({
        ...vocabulary.toTensors(),
        identity: jsonTensor([options, prepared.tasks.map(({ entry }) => entry)]),
        vectors: vectorTensor(prepared.vectors?.values ?? new Float32Array()),
      }),
      state: () => ({ ...learnerState(learner), ...nestTensors('average', average ?? {}) }),
      restore(state) {
        restoreLearner(learner, state);
        average = unnestTensors('average', state);
      },
    },
  });
  onShare(epochs, 1);
  return { entry: { options, history, keptEpoch }, tensors: kept };
}
