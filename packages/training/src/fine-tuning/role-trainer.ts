import { mixHash, Random, type Span } from '@semrole/core';
import type { ProposedProblem } from '@semrole/pipeline';
import { decodingScores, productOf, weigh } from '@semrole/pipeline/internal';
import { checkScores } from '../training/epoch.js';
import { goldRoles } from '../training/gold.js';
import { lossAndGradient, normaliserFor } from '../training/objectives.js';
import { noCounts } from '../training/prepare-task.js';
import type { Draft } from './draft.js';
import type { Schedule } from './options.js';
import { roleLearner, type RoleLearner } from './role-learners.js';
import { problemsWithGold, type AnalysedSentence } from './sentences.js';

interface Example {
  problem: ProposedProblem;
  spans: Span[];
  /** Each candidate's gold column. */
  gold: Uint16Array;
  /** The scores of the product's members that do not learn, if there are any. */
  frozen?: Float32Array;
}

/** Trains a task's roles by the likelihood of its whole product, on candidates that are found once. */
export class RoleTrainer {
  readonly counts = noCounts();
  readonly problems: ProposedProblem[];
  private readonly sentences: Example[][];
  readonly learner: RoleLearner;

  constructor(
    private readonly draft: Draft,
    sentences: readonly AnalysedSentence[],
    private readonly schedule: Schedule,
  ) {
    const { task } = draft;
    const others = weigh({ ...task.scorers, network: undefined }, task.decoding);
    const product = others.length > 0 ? productOf(others) : undefined;
    this.sentences = sentences
      .filter(({ propositions }) => propositions.length > 0)
      .map((sentence) =>
        problemsWithGold(sentence, task).map((problem, at) => ({
          problem,
          spans: sentence.gold[at].map(({ span }) => span),
          gold: goldRoles(problem, sentence.gold[at], this.counts),
          frozen: product && new Float32Array(product(problem)),
        })),
      );
    this.problems = this.sentences.flat().map(({ problem }) => problem);
    this.learner = roleLearner(draft, this.problems, schedule);
  }

  /**
   * Returns the mean loss. The rate grows with the epoch: data that is like the start's is best served
   * by the first gentle steps, and stops there, while other conventions need long ones.
   */
  trainEpoch(epoch: number, onProgress: (share: number) => void): number {
    const { decoding } = this.draft.entry;
    const { weight } = this.learner;
    const normalise = normaliserFor(this.schedule);
    let total = 0;
    const order = new Random(mixHash(this.schedule.seed, epoch));
    order.shuffle([...this.sentences]).forEach((examples, done) => {
      const lessons = examples.map(({ problem, spans, gold, frozen }) => ({
        problem,
        gold: spans,
        lossGradient: (own: Float32Array): Float32Array => {
          checkScores(own, this.schedule.rate);
          const product = own.map((score, pair) => weight * score + (frozen?.[pair] ?? 0));
          const scores = new Float32Array(decodingScores(problem, product, decoding));
          const { loss, dScores } = lossAndGradient(normalise, { ...problem, gold }, scores);
          total += loss;
          return dScores.map((gradient) => (gradient * weight) / decoding.temperature);
        },
      }));
      this.learner.learn(lessons, epoch);
      onProgress(done / this.sentences.length);
    });
    return total / this.problems.length;
  }
}
