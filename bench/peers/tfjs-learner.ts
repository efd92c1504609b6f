import { createRequire } from 'node:module';
import { Random, type Tensors } from '@semrole/core';
import { loadTfjsEngine } from '@semrole/kernels/tfjs';
import type {
  Learner,
  LossGradient,
  NeuralOptions,
  RoleProblem,
  Vocabulary,
} from '@semrole/nn-potentials';
import type * as Tfjs from '@tensorflow/tfjs';
import { INITIAL_SQUARES } from '../../packages/nn-potentials/src/learner.js';
import { findRows } from '../../packages/nn-potentials/src/vocabulary.js';
import { SparseTable } from './sparse-table.js';

/** tfjs-node is installed beside the kernels, whose loader prepares Node for it or says why not. */
export async function loadTfjsNode(): Promise<typeof Tfjs> {
  await loadTfjsEngine();
  const besideKernels = createRequire(new URL('../../packages/kernels/', import.meta.url));
  const tf = besideKernels('@tensorflow/tfjs-node') as typeof Tfjs;
  tf.enableProdMode();
  return tf;
}

/** Y = ReLU(X · W). The last column of X is 1, so that the last row of W is the bias. */
class DenseLayer {
  readonly inputSize: number;
  private readonly weights: Float32Array;
  private readonly squares: Float32Array;

  constructor(
    private readonly tf: typeof Tfjs,
    parts: readonly Tensors[string][],
  ) {
    this.weights = Float32Array.from(parts.flatMap(({ data }) => [...data]));
    this.squares = new Float32Array(this.weights.length).fill(INITIAL_SQUARES);
    this.inputSize = this.weights.length / parts[0].shape[1];
  }

  newInput(rows: number): Float32Array {
    const input = new Float32Array(rows * this.inputSize);
    for (let row = 1; row <= rows; row++) input[row * this.inputSize - 1] = 1;
    return input;
  }

  /** `backward` takes one Adagrad step, and returns dX. */
  forward(
    values: Float32Array,
    dropoutMask?: Tfjs.Tensor,
  ): { output: Tfjs.Tensor; backward(dOutput: Tfjs.Tensor, rate: number): Float32Array } {
    const { tf, inputSize } = this;
    const input = tf.tensor2d(values, [values.length / inputSize, inputSize]);
    const weights = tf.tensor2d(this.weights, [inputSize, this.weights.length / inputSize]);
    const sums = tf.matMul(input, weights);
    // One gate serves as the rectifier, the dropout and the derivative of both.
    const isActive = tf.sign(tf.relu(sums));
    const gate = dropoutMask ? tf.mul(isActive, dropoutMask) : isActive;
    const backward = (dOutput: Tfjs.Tensor, rate: number): Float32Array => {
      const dSums = tf.mul(dOutput, gate);
      const dInput = tf.matMul(dSums, weights, false, true).dataSync<'float32'>();
      this.step(tf.matMul(input, dSums, true, false).dataSync<'float32'>(), rate);
      return dInput;
    };
    return { output: tf.mul(sums, gate), backward };
  }

  /** At these sizes one loop is at least as quick as the six operations that tfjs would dispatch. */
  private step(dWeights: Float32Array, rate: number): void {
    const { weights, squares } = this;
    for (let at = 0; at < weights.length; at++) {
      const gradient = dWeights[at];
      if (gradient === 0) continue;
      const sum = squares[at] + gradient * gradient;
      squares[at] = sum;
      weights[at] -= (rate * gradient) / Math.sqrt(sum);
    }
  }
}

/**
 * The network of `NeuralLearner` on tfjs-node, written for speed: the embeddings and their updates
 * stay in JavaScript, the backward pass needs no tape, and the layers are merged into two.
 */
export class TfjsLearner implements Pick<Learner, 'learn'> {
  private readonly random: Random;
  private readonly spanTable: SparseTable;
  private readonly frameTable: SparseTable;
  private readonly roleTable: SparseTable;
  private readonly roleBias: SparseTable;
  private readonly spanLayer: DenseLayer;
  private readonly frameRoleLayer: DenseLayer;

  constructor(
    private readonly tf: typeof Tfjs,
    private readonly vocabulary: Vocabulary,
    private readonly options: NeuralOptions,
    start: Tensors,
  ) {
    this.random = new Random(options.seed);
    this.spanTable = new SparseTable(start.spanTable);
    this.frameTable = new SparseTable(start.frameTable);
    this.roleTable = new SparseTable(start.roleTable);
    this.roleBias = new SparseTable(start.roleBias);
    this.spanLayer = new DenseLayer(tf, [start.spanWeights, start.spanBias]);
    this.frameRoleLayer = new DenseLayer(tf, [
      start.frameWeights,
      start.roleWeights,
      start.frameRoleBias,
    ]);
  }

  learn(problem: RoleProblem, lossGradient: LossGradient): void {
    const { tf, vocabulary, random, spanLayer, frameRoleLayer } = this;
    const { rate, featureDropout, frameDropout, frameSize } = this.options;
    const hidesName = random.next() < frameDropout;
    const spanRows = findRows(
      vocabulary.spans,
      problem.spans,
      () => random.next() < featureDropout,
    );
    const frameRows = findRows(
      vocabulary.frame,
      problem.frame,
      (position) => hidesName && position === 0,
    );
    const roleRows = findRows(vocabulary.roles, problem.roles);
    const biasRows = vocabulary.identityRows(problem.roles);
    const [spanCount, roleCount] = [spanRows.offsets.length - 2, roleRows.offsets.length - 1];

    const spanInput = spanLayer.newInput(spanCount);
    const roleInput = frameRoleLayer.newInput(roleCount);
    const biases = new Float32Array(roleCount);
    const spanPlace = { stride: spanLayer.inputSize, column: 0, sharesFirstBag: true };
    const framePlace = { stride: frameRoleLayer.inputSize, column: 0, sharesFirstBag: true };
    const rolePlace = { stride: frameRoleLayer.inputSize, column: frameSize };
    const biasPlace = { stride: 1, column: 0 };
    this.spanTable.gather(spanRows, spanInput, spanPlace);
    this.frameTable.gather(frameRows, roleInput, framePlace);
    this.roleTable.gather(roleRows, roleInput, rolePlace);
    this.roleBias.gather(biasRows, biases, biasPlace);

    tf.tidy(() => {
      const spans = spanLayer.forward(spanInput, this.dropoutMask(spanCount));
      const frameRoles = frameRoleLayer.forward(roleInput);
      const scores = tf.matMul(spans.output, frameRoles.output, false, true).dataSync<'float32'>();
      for (let pair = 0; pair < scores.length; pair++) scores[pair] += biases[pair % roleCount];

      const gradient = lossGradient(scores);
      const dBiases = new Float32Array(roleCount);
      for (let pair = 0; pair < scores.length; pair++) dBiases[pair % roleCount] += gradient[pair];
      const dScores = tf.tensor2d(gradient, [spanCount, roleCount]);
      const dSpanInput = spans.backward(tf.matMul(dScores, frameRoles.output), rate);
      const dRoleInput = frameRoles.backward(tf.matMul(dScores, spans.output, true, false), rate);
      this.spanTable.step(spanRows, dSpanInput, spanPlace, rate);
      this.frameTable.step(frameRows, dRoleInput, framePlace, rate);
      this.roleTable.step(roleRows, dRoleInput, rolePlace, rate);
      this.roleBias.step(biasRows, dBiases, biasPlace, rate);
    });
  }

  private dropoutMask(rows: number): Tfjs.Tensor | undefined {
    const { hiddenSize, hiddenDropout } = this.options;
    if (hiddenDropout === 0) return undefined;
    const mask = new Float32Array(rows * hiddenSize);
    const scale = 1 / (1 - hiddenDropout);
    for (let at = 0; at < mask.length; at++)
      if (this.random.next() >= hiddenDropout) mask[at] = scale;
    return this.tf.tensor2d(mask, [rows, hiddenSize]);
  }
}
