import {
  failedRecord,
  SemroleError,
  withOffsets,
  type ErrorCode,
  type Language,
  type LocatedRecord,
  type RecordInput,
  type Sentence,
  type TokenInput,
} from '@semrole/core';
import type { Model } from '../model/model.js';
import type { TaskModel } from '../model/task-model.js';
import { runningModel } from '../model/unpacking.js';
import { decode, findPredicates, identifyFrames, propose, score } from '../stages/index.js';
import { Analyser } from './analyser.js';
import { batches } from './batches.js';
import { labelInOrder } from './in-order.js';
import { discardLayers, parseInput } from './layers.js';
import { tokeniseWithin } from './length.js';
import {
  checkLabellerOptions,
  checkLabelOptions,
  PREDICATES_RULE,
  type LabellerOptions,
  type LabelOptions,
} from './options.js';
import type { LabelResult } from './results.js';
import { belongsTo, chooseTasks } from './schemes.js';
import { sentencesOf } from './sentences.js';
import { checkedRecords, type StreamInput } from './stream-input.js';

interface LocatedSentence extends LocatedRecord {
  record: Sentence;
}

/** A model's parts are loaded at first use, and their faults would be every sentence's. */
const MODEL_FAULTS: readonly ErrorCode[] = ['BAD_FILE', 'BAD_MODEL', 'MODEL_VERSION'];

function isFaultOfSentence(error: unknown): error is SemroleError {
  return error instanceof SemroleError && !MODEL_FAULTS.includes(error.code);
}

function failed({ record, location }: LocatedRecord, error: SemroleError): LocatedRecord {
  const failure = error.at(location);
  return { record: failedRecord(record, failure), location, failure };
}

/**
 * Says who did what to whom. It keeps whatever the input supplies and predicts the rest. A sentence
 * that cannot be labelled comes back with `error`; a malformed record or option throws.
 */
export class Labeller {
  private readonly analyser: Analyser;

  constructor(
    readonly model: Model,
    private readonly options: LabellerOptions = {},
  ) {
    checkLabellerOptions(options);
    this.analyser = new Analyser(model, options);
  }

  /** Splits a text into sentences, and labels each. */
  labelText(text: string, options: LabelOptions = {}): LabelResult[] {
    checkLabelOptions(options);
    return this.labelRecords([{ text }], { ...options, split: true });
  }

  /** Labels one sentence whose tokens are given, at `predicates` alone if they are. */
  labelTokens(
    tokens: readonly TokenInput[],
    options: LabelOptions & { predicates?: readonly number[] } = {},
  ): LabelResult {
    checkLabelOptions(options, PREDICATES_RULE);
    const { predicates, ...rest } = options;
    return this.labelRecord({ tokens, predicates }, rest);
  }

  /** Labels one record as one sentence. */
  labelRecord(record: RecordInput, options: LabelOptions = {}): LabelResult {
    checkLabelOptions(options);
    return this.labelRecords([record], { ...options, split: false })[0];
  }

  /** Labels many records, faster than one by one and with the same results. */
  labelRecords(records: readonly RecordInput[], options: LabelOptions = {}): LabelResult[] {
    checkLabelOptions(options);
    if (!Array.isArray(records)) {
      const remedy = 'give an array of records, or use labelRecord, labelText or labelStream';
      throw new SemroleError('BAD_RECORD', 'the records are no array', remedy);
    }
    const located = records.map((record) => ({
      record: parseInput(record, options.predict),
      location: {},
    }));
    return this.labelLocated(located, options).map(({ record }) => record as LabelResult);
  }

  /** Labels a stream of any length, in order. A malformed record comes back with `error`. */
  async *labelStream(source: StreamInput, options: LabelOptions = {}): AsyncIterable<LabelResult> {
    checkLabelOptions(options);
    const { kBest, scheme, predict } = options;
    const labelled = labelInOrder(
      checkedRecords(source, predict),
      (batch) => this.labelLocated(batch, { ...options, split: false }),
      {
        batchTokens: 1024,
        kBest,
        scheme,
        split: (each) => sentencesOf(each, { ...options, language: this.language }),
      },
    );
    for await (const batch of labelled) {
      for (const { record } of batch) yield record as LabelResult;
    }
  }

  /** Labels records as a corpus reader gives them. Failures keep their place and their location. */
  labelLocated(records: readonly LocatedRecord[], options: LabelOptions = {}): LocatedRecord[] {
    checkLabelOptions(options);
    const { language } = this;
    const tasks = chooseTasks(this.model.tasks, options.scheme, options.taskName);
    const results = records
      .flatMap((located) => sentencesOf(located, { ...options, language }))
      .map((located) => (located.failure ? located : this.admit(located, tasks, options)));
    const admitted = results.filter((located): located is LocatedSentence => !located.failure);
    for (const batch of batches(admitted, ({ record }) => record.tokens.length)) {
      this.labelInPlace(batch, tasks, options);
    }
    const { offsets = 'utf16' } = options;
    if (offsets === 'utf16') return results;
    return results.map((located) => ({ ...located, record: withOffsets(located.record, offsets) }));
  }

  /** The rules by which it splits text into sentences and tokens. */
  get language(): Language {
    return (this.options.parser ?? this.model).language;
  }

  /** The record with its tokens, marked as failed if it cannot be labelled. */
  private admit(
    { record, location }: LocatedRecord,
    tasks: readonly TaskModel[],
    { predict = [], maxTokens }: LabelOptions,
  ): LocatedRecord {
    const { sentence, refusal } = tokeniseWithin(
      discardLayers(record, predict),
      this.language,
      maxTokens,
    );
    if (refusal) return failed({ record: sentence, location }, refusal);
    try {
      for (const task of tasks) this.analyser.check(sentence, task);
      return { record: sentence, location };
    } catch (error) {
      if (!isFaultOfSentence(error)) throw error;
      return failed({ record: sentence, location }, error);
    }
  }

  /** A batch that fails is labelled again sentence by sentence, so that only the culprit is lost. */
  private labelInPlace(
    batch: readonly LocatedSentence[],
    tasks: readonly TaskModel[],
    options: LabelOptions,
  ): void {
    const sentences = batch.map(({ record }) => record);
    const label = (): Sentence[] => this.labelBatch(sentences, tasks, options);
    // The errors of the user's own code must reach them as they are.
    const runsUsersCode =
      this.options.candidateSources ?? this.options.potentials ?? options.onCandidates;
    try {
      (runsUsersCode ? label() : runningModel(label)).forEach((sentence, index) => {
        batch[index].record = sentence;
      });
    } catch (error) {
      if (!isFaultOfSentence(error)) throw error;
      if (batch.length === 1) Object.assign(batch[0], failed(batch[0], error));
      else for (const located of batch) this.labelInPlace([located], tasks, options);
    }
  }

  private labelBatch(
    sentences: readonly Sentence[],
    tasks: readonly TaskModel[],
    options: LabelOptions,
  ): Sentence[] {
    const { candidateSources, potentials = [], lexicon, glosses } = this.options;
    const parsed = this.analyser.analyse(sentences, tasks);
    const labelled = tasks.map((task) => {
      const found = findPredicates(parsed, task, { ...options, tasks });
      const framed = identifyFrames(found, task, options);
      const proposed = propose(framed, task, candidateSources);
      const scored = score(proposed, [...task.potentials, ...potentials]);
      return decode(scored, task, { ...options, lexicon, glosses });
    });
    return parsed.map(({ sentence: { propositions = [], ...sentence } }, index) => {
      const own = labelled.flatMap((each) => each[index].propositions);
      const others = propositions.filter(
        (given) => !tasks.some((task) => belongsTo(given, task, tasks)),
      );
      return { ...sentence, propositions: [...own, ...others] };
    });
  }
}
