import { Random, type Span, type SpanProblem, type Tensors } from '@semrole/core';
import { wasmEngine, Workspace, type Bags, type SparseAdagrad } from '@semrole/kernels';
import { Tape, Variable } from '@semrole/kernels/layers';
import {
  RoleColumns,
  roleVectors,
  scoreRoles,
  scoreRolesBackward,
} from '../encoded/role-columns.js';
import { SoftTree } from '../encoded/soft-tree.js';
import { requireAnalysis } from '../encoded/span-network.js';
import type { LossGradient } from '../learner.js';
import { embed } from '../neural/layers.js';
import { SpanOdds } from './span-odds.js';
import { TapedLayers, type TapedSentence } from './taped-layers.js';
import { TunedWeights } from './tuned-weights.js';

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

/** Trains a stored span network further, on states that stay as they are. */
export class SpanNetworkLearner {
  private readonly workspace = new Workspace();
  private readonly random: Random;
  private readonly weights: TunedWeights;
  private readonly layers: TapedLayers;
  private readonly columns: RoleColumns;
  private readonly roles: SparseAdagrad;
  private readonly contexts: SparseAdagrad;

  constructor(
    tensors: Tensors,
    private readonly options: SpanLearning,
  ) {
    this.random = new Random(options.seed);
    this.weights = new TunedWeights(this.workspace, tensors);
    this.layers = new TapedLayers(this.weights);
    this.columns = new RoleColumns(tensors);
    this.roles = this.weights.table('roles');
    this.contexts = this.weights.table('contexts');
  }

  /** One step on the predicates of one sentence. `pace` multiplies the layers' rate. */
  learn(lessons: readonly SpanLesson[], pace: number = 1): void {
    const { workspace, random } = this;
    const { states, arcs } = requireAnalysis(lessons[0].problem.site);
    const tree = new SoftTree(arcs);
    workspace.scoped(() => {
      const tape = new Tape(workspace, true);
      const seeds = Int32Array.from({ length: tree.length }, () => random.integer(2 ** 31));
      const given = new Variable(
        workspace.matrix(tree.length, states.length / tree.length, states),
      );
      const sentence = this.layers.sentence(
        tape,
        tree,
        tape.dropout(given, this.options.dropout, seeds),
      );
      // These gradients must outlast each predicate's scope, so they are made before it.
      for (const shared of [sentence.words, sentence.spanOdds]) shared.gradient.clear();
      for (const lesson of lessons) workspace.scoped(() => this.learnPredicate(sentence, lesson));
      tape.backward();
    });
    this.weights.step(pace * this.options.rate);
  }

  toTensors(): Tensors {
    return this.weights.toTensors();
  }

  private learnPredicate(sentence: TapedSentence, lesson: SpanLesson): void {
    const { site, candidates } = lesson.problem;
    const tape = new Tape(this.workspace, true);
    const bag = this.contextOf(site.frame);
    const context = new Variable(embed(this.workspace, this.contexts.weights, bag));
    const { views, edges } = this.layers.views(tape, sentence, site.predicate.token, context);
    const odds = new SpanOdds(edges, sentence.spanOdds);
    const spans = candidates.map(({ span }) => span);
    if (spans.length > 0)
      this.name(this.layers.spanVectors(tape, sentence.tree, views, spans), odds, lesson);
    odds.learnToFind(site, lesson.gold);
    tape.backward();
    this.contexts.step(bag, context.gradient, this.options.rowRate);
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

  private contextOf(frame: string): Bags {
    const row = this.contexts.weights.rows === 1 ? 0 : this.columns.rowOf(frame);
    const ids = row < 0 ? new Int32Array() : Int32Array.of(row);
    return { ids, offsets: Int32Array.of(0, ids.length) };
  }
}
