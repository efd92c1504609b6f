import {
  hasTree,
  isTokenised,
  SemroleError,
  type LocatedRecord,
  type Scheme,
  type Sentence,
  type SentenceRecord,
} from '@semrole/core';
import {
  discardLayers,
  LAYERS,
  type Labeller,
  type LabelOptions,
  type Layer,
  type TaskModel,
} from '@semrole/pipeline';
import { batches, chooseTasks, type Fingerprint } from '@semrole/pipeline/internal';
import {
  CalibrationScorer,
  compareSentence,
  createScorer,
  PredicateScorer,
  SyntaxScorer,
  type CalibrationScore,
  type Metric,
  type PredicateScore,
  type Score,
  type Scorer,
  type SentenceCounts,
  type SyntaxScore,
} from '@semrole/scoring';
import { asWritten } from '@semrole/syntax';
import { resolveMarks, type MarksReader, type MarksReport } from '../marks/resolve.js';
import { fingerprint, forTask, isAnnotatedFor } from '../training/corpus.js';
import { attributeErrors, type Attempt, type PropositionErrors } from './attribution.js';
import { CandidateCoverage, type CoverageScore } from './candidate-coverage.js';
import { retriesOf, type Relabel } from './retries.js';

/** What to predict, how to score it, and who is told of each result. */
export interface EvaluateOptions extends Pick<LabelOptions, 'predict' | 'maxTokens' | 'taskName'> {
  scheme?: Scheme;
  /** By default the task's own; for spans, end-to-end once tokens or predicates are predicted. */
  metric?: Metric;
  /** Told each sentence's result and counts, which is what the paired bootstrap needs. */
  onSentence?: (system: Sentence, counts: SentenceCounts) => void;
  /**
   * Told of each predicate that has errors. To find those of the tokens, the parse and the sense, its sentence
   * is labelled again with gold's.
   */
  onErrors?: (errors: PropositionErrors) => void;
}

/** The score of a labeller on a gold corpus, with that of each stage. */
export interface Evaluation extends Score {
  /** The layers that every sentence supplied. */
  given: Layer[];
  /** Sentences that could not be labelled. Their arguments count as missed. */
  failed: number;
  /** Set if these are the very sentences that the task was trained on. */
  isTrainingData?: true;
  /** Present if some texts gave character offsets. */
  marks?: MarksReport;
  /** A figure for each stage that was predicted. */
  stages: {
    syntax?: SyntaxScore;
    predicates?: PredicateScore;
    candidates: CoverageScore;
    calibration: CalibrationScore;
  };
}

function defaultMetric({ settings: { task } }: TaskModel, predict: readonly Layer[]): Metric {
  // CoNLL-2009 cannot score a system whose tokens are its own.
  if (task === 'heads' && predict.includes('tokens')) return 'end-to-end';
  if (task !== 'spans') return task === 'heads' ? 'conll2009' : 'framenet';
  return predict.includes('tokens') || predict.includes('predicates') ? 'end-to-end' : 'conll2005';
}

function givenLayers({ tokens, propositions }: SentenceRecord): Record<Layer, boolean> {
  return {
    tokens: tokens !== undefined,
    trees: tokens !== undefined && hasTree(tokens),
    predicates: propositions !== undefined,
    frames: propositions?.every(({ frame }) => frame !== undefined) ?? false,
  };
}

function inputOf(gold: Sentence, predict: readonly Layer[]): LocatedRecord {
  return { record: discardLayers(gold, predict), location: {}, isSentence: true };
}

/** Labels gold sentences as they come, and scores the result and every stage on the way to it. */
export class Evaluator {
  private readonly task: TaskModel;
  private scoring: { predict: readonly Layer[]; metric: Metric; scorer: Scorer };
  private readonly syntax = new SyntaxScorer();
  private readonly coverage = new CandidateCoverage();
  private readonly predicates: PredicateScorer;
  private readonly calibration: CalibrationScorer;
  private given: Layer[] = [...LAYERS];
  private failed = 0;
  private read?: Fingerprint;
  private marks?: MarksReport;

  constructor(
    private readonly labeller: Labeller,
    private readonly options: EvaluateOptions = {},
  ) {
    const { metric, scheme = metric === 'framenet' ? metric : undefined, predict = [] } = options;
    [this.task] = chooseTasks(labeller.model.tasks, scheme, options.taskName);
    this.scoring = this.scoringFor(predict);
    this.predicates = new PredicateScorer(this.task.scheme);
    this.calibration = new CalibrationScorer(this.task.scheme);
  }

  /**
   * Records that are not annotated in the task's scheme are passed over. Where the records mark spans
   * but no predicates, the labeller must find those too.
   */
  add(records: readonly SentenceRecord[]): this {
    for (const { gold, inputs } of this.batchesOf(records))
      this.take(gold, inputs, this.labeller.labelLocated(inputs, this.watchedOptions));
    return this;
  }

  /** As `add`, on the labeller's own engine. `onProgress` gets the share that is done. */
  async addAsync(
    records: readonly SentenceRecord[],
    onProgress?: (share: number) => void,
  ): Promise<this> {
    for (const { gold, inputs, share } of this.batchesOf(records)) {
      this.take(gold, inputs, await this.labeller.labelBatch(inputs, this.watchedOptions));
      onProgress?.(share);
    }
    return this;
  }

  /** The figures of all that was added so far. */
  result(): Evaluation {
    const { given, failed, marks } = this;
    const score = this.scoring.scorer.result();
    if (score.counts.structures === 0) {
      const problem = `the corpus has no ${this.task.scheme} propositions with arguments`;
      throw new SemroleError('MISSING_LAYER', problem, 'give a gold corpus, or another `scheme`');
    }
    const stages = {
      ...(!given.includes('trees') && { syntax: this.syntax.result() }),
      ...(!given.includes('frames') && { predicates: this.predicates.result() }),
      candidates: this.coverage.result(),
      calibration: this.calibration.result(),
    };
    const { tasks, manifest } = this.labeller.model;
    const isTrainingData = this.read?.hash === manifest.tasks[tasks.indexOf(this.task)].train.hash;
    return {
      ...score,
      given,
      failed,
      ...(isTrainingData && { isTrainingData }),
      ...(marks && { marks }),
      stages,
    };
  }

  /** The score as text, in the official scorer's layout where there is one. */
  report(): string {
    return this.scoring.scorer.report();
  }

  private *batchesOf(
    records: readonly SentenceRecord[],
  ): Iterable<{ gold: Sentence[]; inputs: LocatedRecord[]; share: number }> {
    const { corpora, report } = resolveMarks([records], this.marksReader, this.marks);
    if (report?.chosen.length && !this.options.predict && !this.read)
      this.scoring = this.scoringFor(['predicates']);
    this.marks = report;
    const annotated = corpora[0]
      .filter(isTokenised)
      .filter((each) => isAnnotatedFor(each, this.task.settings.task));
    let done = 0;
    for (const batch of batches(annotated, ({ tokens }) => tokens.length)) {
      const gold = batch.map((sentence) => this.goldOf(sentence));
      const inputs = gold.map((sentence) => inputOf(sentence, this.scoring.predict));
      yield { gold, inputs, share: (done += batch.length) / annotated.length };
    }
  }

  private take(gold: Sentence[], inputs: LocatedRecord[], results: readonly LocatedRecord[]): void {
    this.read = fingerprint(gold, this.read);
    results.forEach(({ record, failure }, index) => {
      if (failure && failure.code !== 'LIMIT_EXCEEDED') throw failure;
      const supplied = givenLayers(inputs[index].record);
      this.given = this.given.filter((layer) => supplied[layer]);
      this.failed += Number(failure !== undefined);
      this.score(this.compare(gold[index], record as Sentence));
    });
  }

  private get watchedOptions(): LabelOptions {
    return { ...this.labelOptions, onCandidates: this.coverage.record };
  }

  private scoringFor(predict: readonly Layer[]): Evaluator['scoring'] {
    const { metric = defaultMetric(this.task, predict) } = this.options;
    return { predict, metric, scorer: createScorer(metric, { lexicon: this.task.lexicon }) };
  }

  private get marksReader(): MarksReader {
    const parse = (sentences: Sentence[]): Sentence[] =>
      this.labeller.labelRecords(
        sentences.map((each) => ({ ...each, propositions: [] })),
        { ...this.labelOptions, maxTokens: undefined },
      ) as Sentence[];
    return { language: this.task.language, roles: this.task.settings.roles, parse };
  }

  private get labelOptions(): LabelOptions {
    const { maxTokens, taskName } = this.options;
    return { scheme: this.task.scheme, taskName, maxTokens, auxiliaries: true };
  }

  /** Other treebanks spell out contractions and space all words, which would flatter a tokeniser. */
  private goldOf(sentence: Sentence): Sentence {
    const { settings, language } = this.task;
    const gold = forTask(sentence, settings.task);
    return this.options.predict?.includes('tokens') && language.tag !== 'en'
      ? asWritten(gold)
      : gold;
  }

  private compare(gold: Sentence, labelled: Sentence): Attempt {
    // CoNLL-2005 hands the system each predicate's lemma, so ours is not held against it.
    for (const { predicate } of gold.propositions ?? []) {
      const found = labelled.propositions?.find((each) => each.predicate.token === predicate.token);
      if (found && this.scoring.metric === 'conll2005')
        found.predicate.lemma = predicate.lemma ?? found.predicate.lemma;
    }
    return { gold, labelled, comparisons: compareSentence(gold, labelled, this.scoring.metric) };
  }

  /** Gold trees of another convention are refused, and then tell nothing about the parse. */
  private readonly relabel: Relabel = (gold, predict) => {
    const [{ record, failure }] = this.labeller.labelLocated(
      [inputOf(gold, predict)],
      this.labelOptions,
    );
    return failure ? undefined : this.compare(gold, record as Sentence);
  };

  private score(attempt: Attempt): void {
    const { gold: sentence, labelled, comparisons } = attempt;
    const { onSentence, onErrors } = this.options;
    const counts = this.scoring.scorer.add(sentence, labelled);
    onSentence?.(labelled, counts);
    for (const stage of [this.syntax, this.predicates, this.calibration])
      stage.add(sentence, labelled);
    const retries = onErrors ? retriesOf(attempt, this.scoring.predict, this.relabel) : [];
    for (const comparison of comparisons) {
      const { gold, system } = comparison;
      const isCandidate = this.coverage.tester(sentence, labelled, system);
      if (gold && system) this.coverage.add(gold, system, isCandidate);
      const errors = onErrors ? attributeErrors(attempt, comparison, retries, isCandidate) : [];
      if (errors.length === 0) continue;
      const glossed = gold && this.labeller.describe({ ...gold, scheme: this.task.scheme });
      onErrors?.({ sentence, systemSentence: labelled, gold: glossed, system, errors });
    }
  }
}
