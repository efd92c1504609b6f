// The network that labels, and the one that fine-tuning differentiates, are written apart.
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parseRecord, Random, unnestTensors } from '@semrole/core';
import { SpanNetwork } from '@semrole/nn-potentials';
import { SpanNetworkLearner } from '@semrole/nn-potentials/tuning';
import * as stages from '@semrole/pipeline';
import { readModel } from '@semrole/pipeline/node';
import { INITIAL_SQUARES } from '../../packages/nn-potentials/src/learner.js';
import { ROOT } from '../../test/support/workspace.js';

const LEARNING = { seed: 1, rate: 1, rowRate: 1, dropout: 0 };
const LAYERS = ['word', 'predicate', 'pairs', 'first', 'last', 'head', 'edges'];
const TABLES = ['distances', 'kinships', 'lengths', 'lengthOdds', 'shapeOdds', 'roles'];
const STEP = 1e-3;

const model = readModel(join(ROOT, 'recipe/test/fixtures/english.safetensors'));

describe.each(model.tasks.map((task, index) => [task.scheme, task, index] as const))(
  'the span network of %s',
  (_, task, index) => {
    const record = { tokens: ['Ada', 'sold', 'a', 'map', 'to', 'Omar', '.'], predicates: [1] };
    const sentences = stages.tokenise([parseRecord(record)], model.language);
    const parsed = stages.parse(stages.encode(sentences, model.encoder), model.syntax);
    const framed = stages.identifyFrames(stages.findPredicates(parsed, task), task);
    const [problem] = stages.propose(framed, task)[0].problems;

    const stored = unnestTensors('network', model.parts().tasks[index].tensors);
    const start = new SpanNetworkLearner(stored, LEARNING).toTensors();
    const random = new Random(7);
    function tapedScores(tensors) {
      let taped = new Float32Array();
      const lossGradient = (scores) => (taped = scores.slice()).map(() => 0);
      new SpanNetworkLearner(tensors, LEARNING).learn([{ problem, gold: [], lossGradient }]);
      return taped;
    }
    const weights = tapedScores(start).map(() => (random.next() - 0.5) / 20);
    const lossOf = (tensors) =>
      tapedScores(tensors).reduce((sum, x, at) => sum + x * weights[at], 0);

    /** Reads the gradient back from Adagrad's first step, −g / √(initial + g²). */
    function gradientsWith(dScores: Float32Array) {
      const learner = new SpanNetworkLearner(start, LEARNING);
      learner.learn([{ problem, gold: [], lossGradient: () => dScores }]);
      const moved = learner.toTensors();
      return (name: string) =>
        Array.from(moved[name].data, (value: number, at) => {
          const step = start[name].data[at] - value;
          return step * Math.sqrt(INITIAL_SQUARES / (1 - step ** 2));
        });
    }
    // Every step also teaches which spans to propose, and the difference leaves that out.
    const [whole, finding] = [weights, weights.map(() => 0)].map(gradientsWith);

    test('has the scores on the tape that labelling gives, which rounds a little', () => {
      const expected = Array.from(new SpanNetwork(start).score(problem), (x) =>
        expect.closeTo(x, 1),
      );
      expect(expected.length).toBeGreaterThan(10);
      expect([...tapedScores(start)]).toEqual(expected);
    });

    test.each([...LAYERS, ...LAYERS.map((name) => `${name}.bias`), ...TABLES])(
      'has the numeric gradient of %s',
      (name) => {
        const others = finding(name);
        const gradient = whole(name).map((value, at) => value - others[at]);
        const norm = Math.hypot(...gradient);
        const lossAt = (distance: number) => {
          const data = start[name].data.map((x, at) => x + (distance * gradient[at]) / norm);
          return lossOf({ ...start, [name]: { ...start[name], data } });
        };
        const slope = (lossAt(STEP) - lossAt(-STEP)) / (2 * STEP);
        expect(slope / norm).toBeCloseTo(1, 1);
      },
    );
  },
);
