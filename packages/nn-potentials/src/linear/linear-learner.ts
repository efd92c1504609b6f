import { requireTensor, vectorTensor, type Tensors } from '@semrole/core';
import { INITIAL_SQUARES, type Learner, type LossGradient } from '../learner.js';
import type { RoleProblem } from '../problem.js';
import type { Vocabulary } from '../vocabulary.js';
import { LinearPotential } from './linear-potential.js';

const WEIGHTS_PER_FEATURE = 128;
const MOST_WEIGHTS = 2 ** 24;
/** Most pairs are soon certain. Leaving them out saves most of a step, and keeps the table sparse. */
const NEGLIGIBLE_GRADIENT = 1e-3;

/** Trains a `LinearPotential` with Adagrad. */
export class LinearLearner implements Learner {
  private readonly potential: LinearPotential;
  private readonly squares: Float32Array;
  /** All zero between steps. */
  private readonly dWeights: Float32Array;

  constructor(
    vocabulary: Vocabulary,
    private readonly options: { rate: number },
  ) {
    const wanted = WEIGHTS_PER_FEATURE * (vocabulary.spans.keys.length + 1);
    const size = Math.min(wanted, MOST_WEIGHTS) + vocabulary.roles.keys.length;
    this.potential = new LinearPotential(vocabulary, new Float32Array(size));
    this.squares = new Float32Array(size).fill(INITIAL_SQUARES);
    this.dWeights = new Float32Array(size);
  }

  learn(problem: RoleProblem, lossGradient: LossGradient): void {
    const { potential, squares, dWeights } = this;
    const { weights } = potential;
    const { rate } = this.options;
    const places = potential.place(problem);
    const { bases, columns } = places;
    const dScores = lossGradient(potential.sumWeights(places));

    // Spans share features, so each weight's gradient is summed before its one step.
    const touched: number[] = [];
    dScores.forEach((gradient, pair) => {
      if (Math.abs(gradient) < NEGLIGIBLE_GRADIENT) return;
      const column = columns[pair % columns.length];
      for (const base of bases[Math.floor(pair / columns.length)]) {
        if (dWeights[base + column] === 0) touched.push(base + column);
        dWeights[base + column] += gradient;
      }
    });
    for (const place of touched) {
      squares[place] += dWeights[place] * dWeights[place];
      weights[place] -= (rate * dWeights[place]) / Math.sqrt(squares[place]);
      dWeights[place] = 0;
    }
  }

  toTensors(): Tensors {
    const { vocabulary, weights } = this.potential;
    return { ...vocabulary.toTensors(), conjunctions: vectorTensor(weights) };
  }

  optimiserState(): Tensors {
    return { conjunctions: vectorTensor(this.squares) };
  }

  restore(weights: Tensors, optimiserState: Tensors): void {
    this.potential.weights.set(requireTensor(weights, 'conjunctions').data);
    this.squares.set(requireTensor(optimiserState, 'conjunctions').data);
  }
}
