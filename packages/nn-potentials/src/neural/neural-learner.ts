import {
  jsonTensor,
  Random,
  readJson,
  requireTensor,
  type Tensor,
  type Tensors,
  type WordVectors,
} from '@semrole/core';
import {
  DenseAdagrad,
  rectify,
  rectifyBackward,
  SparseAdagrad,
  sumRows,
  wasmEngine,
  Workspace,
  type Engine,
  type Matrix,
} from '@semrole/kernels';
import { INITIAL_SQUARES, type Learner, type LossGradient } from '../learner.js';
import type { RoleProblem } from '../problem.js';
import { findRows, type Vocabulary } from '../vocabulary.js';
import { initialWeights, type NeuralSizes } from './initial-weights.js';
import { affine, DENSE, embed, embedSpans, scorePairs, TABLES } from './layers.js';

export interface NeuralOptions extends NeuralSizes {
  seed: number;
  /** Adagrad's learning rate. */
  rate: number;
  /** The share of span features left out of a step. */
  featureDropout: number;
  /** The share of v_s that is zeroed in a step. */
  hiddenDropout: number;
  /** How often the frame's name is hidden, which teaches the network to cope with unseen frames. */
  frameDropout: number;
  /**
   * Where the role biases start. Equation 3 is never negative, so a logistic loss needs about -14
   * here to be able to say no.
   */
  initialBias?: number;
  vectors?: WordVectors;
  engine?: Engine;
}

/** A layer's output, and the function that takes its gradient back through the layer. */
interface Pass {
  output: Matrix;
  backward(dOutput: Matrix): void;
}

type Optimisers = Record<(typeof TABLES)[number], SparseAdagrad> &
  Record<(typeof DENSE)[number], DenseAdagrad>;

function viewOf({ rows, columns, data }: Matrix): Tensor {
  return { shape: [rows, columns], data };
}

/** Trains the network of `NeuralPotential`, one predicate a step. */
export class NeuralLearner implements Learner {
  private readonly workspace = new Workspace();
  private readonly random: Random;
  private readonly engine: Engine;
  private readonly parts: Optimisers;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly options: NeuralOptions,
  ) {
    this.random = new Random(options.seed);
    this.engine = options.engine ?? wasmEngine;
    const weights = initialWeights(
      this.workspace,
      vocabulary,
      options,
      this.random,
      options.vectors,
    );
    weights.roleBias.data.fill(options.initialBias ?? 0);
    this.parts = Object.fromEntries([
      ...TABLES.map((name) => [name, new SparseAdagrad(weights[name], INITIAL_SQUARES)]),
      ...DENSE.map((name) => [name, new DenseAdagrad(weights[name], INITIAL_SQUARES)]),
    ]) as Optimisers;
  }

  learn(problem: RoleProblem, lossGradient: LossGradient): void {
    const { workspace, engine, parts } = this;
    const { rate } = this.options;
    workspace.scoped(() => {
      const spans = this.spanPass(problem);
      const frameRoles = this.frameRolePass(problem);
      const biasRows = this.vocabulary.identityRows(problem.roles);
      const biases = embed(this.workspace, parts.roleBias.weights, biasRows);
      const scores = scorePairs(engine, spans.output, frameRoles.output, biases);

      const dScores = workspace.matrix(spans.output.rows, biases.rows, lossGradient(scores));
      const dSpans = affine(engine, dScores, frameRoles.output);
      const dFrameRoles = workspace.matrix(biases.rows, dSpans.columns);
      engine.multiplyTransposedA(dFrameRoles, dScores, spans.output);
      biases.clear();
      sumRows(biases, dScores);

      spans.backward(dSpans);
      frameRoles.backward(dFrameRoles);
      parts.roleBias.step(biasRows, biases, rate);
      for (const name of DENSE) parts[name].step(rate);
    });
  }

  toTensors(): Tensors {
    return { ...this.vocabulary.toTensors(), ...this.views('weights') };
  }

  optimiserState(): Tensors {
    return { ...this.views('squares'), random: jsonTensor(this.random.state) };
  }

  restore(weights: Tensors, optimiserState: Tensors): void {
    for (const [name, part] of Object.entries(this.parts)) {
      part.weights.data.set(requireTensor(weights, name).data);
      part.squares.data.set(requireTensor(optimiserState, name).data);
    }
    this.random.state = readJson(optimiserState, 'random') as number;
  }

  private views(kind: 'weights' | 'squares'): Tensors {
    return Object.fromEntries(
      Object.entries(this.parts).map(([name, part]) => [name, viewOf(part[kind])]),
    );
  }

  /** v_s = ReLU(W_s e_s + b_s) */
  private spanPass(problem: RoleProblem): Pass {
    const { engine, random } = this;
    const { spanTable, spanWeights, spanBias } = this.parts;
    const { rate, featureDropout, hiddenDropout } = this.options;
    const isDropped = (): boolean => random.next() < featureDropout;
    const rows = findRows(this.vocabulary.spans, problem.spans, isDropped);
    const embedded = embedSpans(this.workspace, spanTable.weights, rows);
    const output = affine(engine, embedded, spanWeights.weights, spanBias.weights);
    rectify(output, hiddenDropout, random.integer(2 ** 31));

    const backward = (dOutput: Matrix): void => {
      rectifyBackward(dOutput, output, hiddenDropout);
      sumRows(spanBias.gradient, dOutput);
      const dBags = this.workspace.matrix(embedded.rows + 1, embedded.columns);
      const dEmbedded = dBags.rowRange(1, dBags.rows);
      this.backProject(spanWeights, embedded, dOutput, dEmbedded);
      sumRows(dBags.rowRange(0, 1), dEmbedded);
      spanTable.step(rows, dBags, rate);
    };
    return { output, backward };
  }

  /** v_(f,r) = ReLU(W_f e_f + W_r e_r + b) */
  private frameRolePass(problem: RoleProblem): Pass {
    const { workspace, engine } = this;
    const { frameTable, roleTable, frameWeights, roleWeights, frameRoleBias } = this.parts;
    const { rate, frameDropout } = this.options;
    const hidesName = this.random.next() < frameDropout;
    const isDropped = (position: number): boolean => hidesName && position === 0;
    const frameRows = findRows(this.vocabulary.frame, problem.frame, isDropped);
    const roleRows = findRows(this.vocabulary.roles, problem.roles);
    const frame = embed(this.workspace, frameTable.weights, frameRows);
    const roles = embed(this.workspace, roleTable.weights, roleRows);
    const shared = affine(engine, frame, frameWeights.weights, frameRoleBias.weights);
    const output = affine(engine, roles, roleWeights.weights, shared);
    rectify(output);

    const backward = (dOutput: Matrix): void => {
      rectifyBackward(dOutput, output);
      const dShared = frameRoleBias.gradient;
      sumRows(dShared, dOutput);
      const dFrame = workspace.matrix(1, frame.columns);
      const dRoles = workspace.matrix(roles.rows, roles.columns);
      this.backProject(frameWeights, frame, dShared, dFrame);
      this.backProject(roleWeights, roles, dOutput, dRoles);
      frameTable.step(frameRows, dFrame, rate);
      roleTable.step(roleRows, dRoles, rate);
    };
    return { output, backward };
  }

  /** For Y = X · W: dW += Xᵀ · dY, and dX += dY · Wᵀ. */
  private backProject(layer: DenseAdagrad, input: Matrix, dOutput: Matrix, dInput: Matrix): void {
    this.engine.multiplyTransposedA(layer.gradient, input, dOutput);
    this.engine.multiplyTransposedB(dInput, dOutput, layer.weights);
  }
}
