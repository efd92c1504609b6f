import {
  jsonTensor,
  Random,
  readJson,
  requireTensor,
  type Span,
  type SpanProblem,
  type Tensors,
} from '@semrole/core';
import { DenseAdagrad, SparseAdagrad, wasmEngine, Workspace } from '@semrole/kernels';
import { floatArithmetic, Tape, TrainableWeights, Variable } from '@semrole/kernels/layers';
import {
  RoleColumns,
  roleVectors,
  scoreRoles,
  scoreRolesBackward,
} from '../encoded/role-columns.js';
import { SoftTree } from '../encoded/soft-tree.js';
import { SpanLayers, type SentenceTerms } from '../encoded/span-layers.js';
import { requireAnalysis } from '../encoded/span-network.js';
import { INITIAL_SQUARES, type LossGradient } from '../learner.js';
import { SpanOdds } from './span-odds.js';

export interface SpanLearning {
  seed: number;
  /** Adagrad's rate for the layers, and for the rows of frames and roles. */
  rate: number;
  rowRate: number;
  /** The share of each state that is zeroed in a step. */
  dropout: number;
}

/** One predicate to learn from. */
export interface SpanLesson {
  problem: SpanProblem;
  /** The spans of its arguments. Every other span of the sentence is taught not to be proposed. */
  gold: readonly Span[];
  lossGradient: LossGradient;
}

const SPARSE_TABLES = ['roles', 'contexts'];

/** Trains a stored span network further, on states that stay as they are. */
export class SpanNetworkLearner {
  private readonly workspace = new Workspace();
  private readonly random: Random;
  private readonly weights: TrainableWeights<DenseAdagrad>;
  private readonly layers: SpanLayers;
  private readonly columns: RoleColumns;
  private readonly roles: SparseAdagrad;
  private readonly contexts: SparseAdagrad;

  constructor(
    private readonly tensors: Tensors,
    private readonly options: SpanLearning,
  ) {
    this.random = new Random(options.seed);
    this.weights = new TrainableWeights(
      this.workspace,
      tensors,
      (matrix) => new DenseAdagrad(matrix, INITIAL_SQUARES),
      floatArithmetic(wasmEngine),
    );
    [this.roles, this.contexts] = SPARSE_TABLES.map((name) => {
      const { shape } = requireTensor(tensors, name);
      return this.weights.add(name, shape, (matrix) => new SparseAdagrad(matrix, INITIAL_SQUARES));
    });
    this.layers = new SpanLayers(this.weights, tensors, this.contexts.weights);
    this.columns = new RoleColumns(tensors);
  }

  /** One step on the predicates of one sentence. `pace` multiplies the layers' rate. */
  learn(lessons: readonly SpanLesson[], pace: number = 1): void {
    const { workspace, random, options } = this;
    const { states, arcs } = requireAnalysis(lessons[0].problem.site);
    const tree = new SoftTree(arcs);
    workspace.scoped(() => {
      const tape = new Tape(workspace, true);
      const seeds = Int32Array.from({ length: tree.length }, () => random.integer(2 ** 31));
      const given = Variable.frozen(workspace.matrix(tree.length, this.layers.inputs, states));
      const dropped = tape.dropout(given, options.dropout, seeds);
      const terms = this.layers.sentenceTerms(tape, tree, dropped);
      // These gradients must outlast each predicate's scope, so they are made before it.
      for (const shared of [terms.words, terms.spanOdds]) shared.gradient.clear();
      for (const lesson of lessons)
        workspace.scoped(() => this.learnPredicate(tree, dropped, terms, lesson));
      tape.backward();
    });
    for (const parameter of this.weights.parameters.values()) parameter.step(pace * options.rate);
  }

  /** Eight bits would round most steps of a layer away, so only the large tables keep them. */
  toTensors(): Tensors {
    const unchanged = Object.entries(this.tensors).filter(([name]) => !name.endsWith(':scales'));
    const isQuantised = (name: string): boolean =>
      SPARSE_TABLES.includes(name) && `${name}:scales` in this.tensors;
    return { ...Object.fromEntries(unchanged), ...this.weights.toTensors(isQuantised) };
  }

  /** All that {@link restore} needs in order to go on exactly from here. */
  state(): Tensors {
    return { ...this.weights.state(), random: jsonTensor(this.random.state) };
  }

  restore(state: Tensors): void {
    this.weights.restore(state);
    this.random.state = readJson(state, 'random') as number;
  }

  private learnPredicate(
    tree: SoftTree,
    states: Variable,
    { words, spanOdds }: SentenceTerms,
    lesson: SpanLesson,
  ): void {
    const { site, candidates } = lesson.problem;
    const { token } = site.predicate;
    const tape = new Tape(this.workspace, true);
    const { views, edges, context } = this.layers.views(tape, tree, words, {
      token,
      state: Variable.frozen(states.value.rowRange(token, token + 1)),
      frameRow: this.columns.rowOf(site.frame),
    });
    const odds = new SpanOdds(edges, spanOdds);
    const spans = candidates.map(({ span }) => span);
    if (spans.length > 0)
      this.name(this.layers.spanVectors(tape, tree, views, spans), odds, lesson);
    odds.learnToFind(site, lesson.gold);
    tape.backward();
    this.contexts.step(context.bag, context.term.gradient, this.options.rowRate);
  }

  private name(spans: Variable, odds: SpanOdds, { problem, lossGradient }: SpanLesson): void {
    const { site, roles, candidates } = problem;
    const columns = this.columns.of(site.frame, roles);
    const vectors = roleVectors(spans.value, this.roles.weights, columns);
    const ownOdds = candidates.map(({ span: [start, end] }) => odds.of(start, end));
    const dScores = lossGradient(scoreRoles(spans.value, vectors, ownOdds, columns));

    const { dProducts, dOdds } = scoreRolesBackward(dScores, columns);
    candidates.forEach(({ span: [start, end] }, at) => odds.addGradient(start, end, dOdds[at]));
    const dPairs = this.workspace.matrix(candidates.length, vectors.rows, dProducts);
    wasmEngine.multiply(spans.gradient, dPairs, vectors);
    const dVectors = this.workspace.matrix(vectors.rows, vectors.columns);
    wasmEngine.multiplyTransposedA(dVectors, dPairs, spans.value);
    this.roles.step(columns.bags, dVectors, this.options.rowRate);
  }
}
