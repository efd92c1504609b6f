import {
  checksum,
  jsonTensor,
  nestTensors,
  Random,
  readJson,
  SemroleError,
  unnestTensors,
  vectorTensor,
  WordVectors,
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
import type { EpochReport, Expert } from '@semrole/pipeline';
import { Decoder, UNTUNED } from '@semrole/pipeline/internal';
import { measureDev } from './dev-set.js';
import { runEpoch } from './epoch.js';
import type { Example } from './objectives.js';
import type { ExpertOptions } from './options.js';
import type { PreparedTraining } from './prepare.js';
import { taskScorer } from './tuning.js';
import { blendInto, copyTensors } from './weights.js';

const USUAL_EPOCHS = 5;
/** A tiny corpus is passed over until it has had this many steps, and keeps all its features. */
const FEWEST_STEPS = 2000;
/** Equation 3 starts near 8, so this makes every pair start as unlikely. */
const LOGISTIC_BIAS = -14;

interface RunState {
  /** Ties a checkpoint to its data and options. */
  run: string;
  history: EpochReport[];
  keptEpoch: number;
}

/** The training of one expert, an epoch at a time. */
export class ExpertRun {
  readonly epochs: number;
  private readonly learner: Learner;
  /** For each task, which of its sentences are used. */
  private readonly used: number[][];
  private state: RunState;
  private average?: Tensors;
  private kept: Tensors = {};

  constructor(
    private readonly prepared: PreparedTraining,
    private readonly options: ExpertOptions,
    engine?: Engine,
  ) {
    this.used = prepared.tasks.map(({ parses: [sentences] }, task) => {
      const count = Math.round(sentences.length * (options.shares?.[task] ?? 1));
      return new Random(options.seed).shuffle([...sentences.keys()]).slice(0, count);
    });
    const sentences = this.sentencesOf(1);
    const steps = sentences.flat().length;
    if (steps === 0)
      throw new SemroleError(
        'BAD_OPTION',
        'the shares leave no predicate to train on',
        'raise them',
      );
    const enoughEpochs = Math.min(Math.ceil(FEWEST_STEPS / steps), 100);
    this.epochs = options.epochs ?? Math.max(USUAL_EPOCHS, enoughEpochs);
    const vocabulary = Vocabulary.collect(
      sentences.map((examples) => examples.map(({ features }) => features)),
      { ...options, minCount: options.minCount ?? (enoughEpochs > USUAL_EPOCHS ? 1 : 2) },
    );
    this.learner = this.createLearner(vocabulary, engine);
    const identity = jsonTensor([options, prepared.tasks.map(({ entry }) => entry)]);
    const vectors = vectorTensor(prepared.vectors?.values ?? new Float32Array());
    this.state = {
      run: checksum({ ...vocabulary.toTensors(), identity, vectors }),
      history: [],
      keptEpoch: 0,
    };
  }

  get epochsDone(): number {
    return this.state.history.length;
  }

  get isFinished(): boolean {
    const { epochsDone, epochs, options } = this;
    // A tiny corpus moves so little in one epoch that its dev score may stand still for many.
    const patience = options.epochs ? options.patience : (options.patience * epochs) / USUAL_EPOCHS;
    const scores = this.state.history.flatMap(({ devF1 }) => devF1 ?? []);
    const sinceGain = scores.length - 1 - scores.indexOf(Math.max(...scores));
    return epochsDone >= epochs || sinceGain >= patience;
  }

  /** `onProgress` gets the share of this epoch that is done. */
  trainEpoch(onProgress: (share: number) => void): EpochReport {
    const { learner, options, state } = this;
    const epoch = this.epochsDone + 1;
    const order = new Random(Math.imul(options.seed, 1009) + epoch);
    const loss = runEpoch(
      learner,
      order.shuffle(this.sentencesOf(epoch).flat()),
      options,
      onProgress,
    );
    if (this.average) blendInto(this.average, learner.toTensors(), options.averaging);
    else this.average = copyTensors(learner.toTensors());

    const candidate = copyTensors(quantisePotential(this.average));
    const devF1 = this.devF1(candidate);
    const best = state.history[state.keptEpoch - 1] as EpochReport | undefined;
    if (devF1 === undefined || devF1 >= (best?.devF1 ?? 0))
      [this.kept, state.keptEpoch] = [candidate, epoch];
    state.history.push({ epoch, loss, devF1 });
    return state.history[epoch - 1];
  }

  /** The best epoch so far. */
  expert(): Expert {
    const { history, keptEpoch } = this.state;
    return { entry: { options: this.options, history, keptEpoch }, tensors: this.kept };
  }

  /** All that {@link restore} needs. Write it out before the next epoch, which changes it. */
  checkpoint(): Tensors {
    return {
      state: jsonTensor(this.state),
      ...nestTensors('weights', this.learner.toTensors()),
      ...nestTensors('optimiser', this.learner.optimiserState()),
      ...nestTensors('average', this.average ?? {}),
      ...nestTensors('kept', this.kept),
    };
  }

  restore(checkpoint: Tensors): void {
    const state = readJson(checkpoint, 'state') as RunState;
    if (state.run !== this.state.run) {
      const remedy = 'resume with the same ones, or start afresh without `resume`';
      throw new SemroleError(
        'MODEL_MISMATCH',
        'the checkpoint is of other data or options',
        remedy,
      );
    }
    const part = (name: string): Tensors => unnestTensors(name, checkpoint) ?? {};
    this.learner.restore(part('weights'), part('optimiser'));
    this.state = state;
    this.average = unnestTensors('average', checkpoint);
    this.kept = part('kept');
  }

  private sentencesOf(epoch: number): Example[][] {
    return this.prepared.tasks.flatMap(({ parses }, task) => {
      const sentences = parses[(epoch - 1) % parses.length];
      return this.used[task].map((index) => sentences[index]);
    });
  }

  private createLearner(vocabulary: Vocabulary, engine?: Engine): Learner {
    const { options } = this;
    if (options.potential === 'linear') return new LinearLearner(vocabulary, options);
    const stored = this.prepared.vectors;
    return new NeuralLearner(vocabulary, {
      ...options,
      engine,
      vectors: stored && new WordVectors(stored.words, stored.dimensions, stored.values),
      initialBias: options.objective === 'local' ? LOGISTIC_BIAS : 0,
    });
  }

  private devF1(tensors: Tensors): number | undefined {
    const [task] = this.prepared.tasks;
    if (task.dev.length === 0) return undefined;
    const potential = loadPotential(tensors, this.options.potential);
    const scorer = measureDev(task.dev, taskScorer(task)(), (problem) =>
      new Decoder(problem, potential.score(problem.features), UNTUNED).bareBest(),
    );
    return scorer.result().f1;
  }
}
