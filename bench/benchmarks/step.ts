import { ok } from 'node:assert';
import { Random } from '@semrole/core';
import {
  NeuralLearner,
  Vocabulary,
  type Learner,
  type NeuralOptions,
} from '@semrole/nn-potentials';
import { EXPERT_DEFAULTS, prepareTraining } from '@semrole/training';
import {
  lossAndGradient,
  normaliserFor,
  type Example,
} from '../../packages/training/src/training/objectives.js';
import { loadTfjsNode, TfjsLearner } from '../peers/tfjs-learner.js';
import { peerOrSkip, type Benchmark } from '../support/benchmark.js';
import { evenSample, loadEwt } from '../support/ewt.js';
import { interleave, secondsOf } from '../support/measure.js';
import { counted, printFigure, printNote, printRatio } from '../support/report.js';

const SENTENCES = 12_500;
const STEPS_A_ROUND = 2000;
const CHECKED_STEPS = 20;
const NO_DROPOUT = { featureDropout: 0, hiddenDropout: 0, frameDropout: 0 };

type Stepper = Pick<Learner, 'learn'>;

/** The mean loss, and microseconds a step: in all, and without the lattice, which both sides share. */
function takeSteps(
  learner: Stepper,
  examples: readonly Example[],
): { loss: number; whole: number; network: number } {
  const normalise = normaliserFor(EXPERT_DEFAULTS);
  let [loss, latticeSeconds] = [0, 0];
  const seconds = secondsOf(() => {
    for (const example of examples) {
      learner.learn(example.features, (scores) => {
        const start = performance.now();
        const result = lossAndGradient(normalise, example, scores);
        latticeSeconds += (performance.now() - start) / 1000;
        loss += result.loss;
        return result.dScores;
      });
    }
  });
  const scale = 1e6 / examples.length;
  return {
    loss: loss / examples.length,
    whole: seconds * scale,
    network: (seconds - latticeSeconds) * scale,
  };
}

export const step: Benchmark = {
  name: 'step',
  title: 'a training step at one predicate, against tfjs-node',
  repeats: 7,
  async run({ scaled, repeats }) {
    const train = evenSample(await loadEwt('train'), scaled(SENTENCES));
    const [sentences] = prepareTraining([{ train }]).tasks[0].parses;
    const features = sentences.map((examples) => examples.map((example) => example.features));
    const vocabulary = Vocabulary.collect(features, { minCount: 2 });
    const examples = new Random(1).shuffle(
      sentences.flat().filter(({ spans }) => spans.length > 0),
    );
    const tf = await peerOrSkip('tfjs-node', loadTfjsNode);
    const newLearners = (options: NeuralOptions): Stepper[] => {
      const ours = new NeuralLearner(vocabulary, options);
      return tf ? [ours, new TfjsLearner(tf, vocabulary, options, ours.toTensors())] : [ours];
    };
    const { spanSize, hiddenSize } = EXPERT_DEFAULTS;
    printNote(
      `EWT train: ${counted(vocabulary.spans.keys.length)} rows of ${spanSize}, hidden ${hiddenSize}`,
    );

    const options = { ...EXPERT_DEFAULTS, engine: undefined };
    if (tf) {
      const losses = newLearners({ ...options, ...NO_DROPOUT }).map(
        (learner) => takeSteps(learner, examples.slice(0, CHECKED_STEPS)).loss,
      );
      ok(Math.abs(losses[0] / losses[1] - 1) < 1e-3, `the two losses differ: ${losses.join(', ')}`);
      printNote(`without dropout, both have the same loss over ${CHECKED_STEPS} steps`);
    }

    const sides = newLearners(options).map((learner) => {
      let done = 0;
      const next = (): Example => examples[done++ % examples.length];
      return () => takeSteps(learner, Array.from({ length: scaled(STEPS_A_ROUND) }, next));
    });
    await interleave(sides, 1);
    const results = await interleave(sides, repeats);
    for (const [part, name] of [
      ['whole', 'with the structured loss'],
      ['network', 'the network alone'],
    ] as const) {
      const [ours, theirs] = results.map((rounds) => rounds.map((round) => round[part]));
      printFigure(`semrole, ${name}`, ours, 'µs');
      if (!tf) continue;
      printFigure(`tfjs-node, ${name}`, theirs, 'µs');
      printRatio('  speed against tfjs-node', theirs, ours);
    }
  },
};
