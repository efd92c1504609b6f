import {
  failedRecord,
  hasTree,
  parseRecord,
  SemroleError,
  type ErrorCode,
  type LocatedRecord,
  type RecordInput,
  type Sentence,
  type TokenInput,
} from '@semrole/core';
import type { Parser } from '@semrole/syntax';
import type { Model } from '../model/model.js';
import type { TaskModel } from '../model/task-model.js';
import {
  decode,
  encode,
  findPredicates,
  identifyFrames,
  needsParser,
  parse,
  propose,
  score,
  split,
  tokenise,
  type ParsedSentence,
} from '../stages/index.js';
import { batches } from './batches.js';
import { labelInOrder } from './in-order.js';
import { discardLayers } from './layers.js';
import {
  checkLabelOptions,
  checkLength,
  type LabellerOptions,
  type LabelOptions,
} from './options.js';
import { belongsTo, chooseTasks } from './schemes.js';
import { checkedRecords, type StreamInput } from './stream-input.js';
import { checkGivenTrees, checkRelations } from './tree-check.js';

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
  private fallbackParser?: Parser;

  constructor(
    readonly model: Model,
    private readonly options: LabellerOptions = {},
  ) {}

  /** Splits a text into sentences, and labels each. */
  labelText(text: string, options: LabelOptions = {}): Sentence[] {
    return this.labelRecords([{ text }], { ...options, split: true });
  }

  /** Labels one sentence whose tokens are given, at `predicates` alone if they are. */
  labelTokens(
    tokens: readonly TokenInput[],
    { predicates, ...options }: LabelOptions & { predicates?: readonly number[] } = {},
  ): Sentence {
    return this.labelRecord({ tokens, predicates }, options);
  }

  /** Labels one record as one sentence. */
  labelRecord(record: RecordInput, options: LabelOptions = {}): Sentence {
    return this.labelRecords([record], { ...options, split: false })[0];
  }

  /** Labels many records, faster than one by one and with the same results. */
  labelRecords(records: readonly RecordInput[], options: LabelOptions = {}): Sentence[] {
    const located = records.map((record) => ({ record: parseRecord(record), location: {} }));
    return this.labelLocated(located, options).map(({ record }) => record as Sentence);
  }

  /** Labels a stream of any length, in order. A malformed record comes back with `error`. */
  async *labelStream(source: StreamInput, options: LabelOptions = {}): AsyncIterable<Sentence> {
    const label = (batch: LocatedRecord[]): LocatedRecord[] => this.labelLocated(batch, options);
    for await (const batch of labelInOrder(checkedRecords(source), label)) {
      for (const { record } of batch) yield record as Sentence;
    }
  }

  /** Labels records as a corpus reader gives them. Failures keep their place and their location. */
  labelLocated(records: readonly LocatedRecord[], options: LabelOptions = {}): LocatedRecord[] {
    checkLabelOptions(options);
    const { language } = this.model;
    const tasks = chooseTasks(this.model.tasks, options.scheme);
    const results = records.flatMap((located): LocatedRecord[] => {
      if (located.failure) return [located];
      const input = [discardLayers(located.record, options.predict ?? [])];
      return tokenise(options.split ? split(input, language) : input, language).map((record) =>
        this.admit({ record, location: located.location }, tasks, options),
      );
    });
    const admitted = results.filter((located): located is LocatedSentence => !located.failure);
    for (const batch of batches(admitted, ({ record }) => record.tokens.length)) {
      this.labelInPlace(batch, tasks, options);
    }
    return results;
  }

  private get parser(): Parser | undefined {
    return this.options.parser ?? this.model.parser ?? this.fallbackParser;
  }

  /** Marks a sentence as failed if it cannot be labelled. */
  private admit(
    { record: sentence, location }: LocatedSentence,
    tasks: readonly TaskModel[],
    { maxTokens }: LabelOptions,
  ): LocatedRecord {
    try {
      checkLength(sentence.tokens.length, maxTokens);
      for (const task of tasks) this.checkSyntax(sentence, task);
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
    try {
      this.labelBatch(sentences, tasks, options).forEach((sentence, index) => {
        batch[index].record = sentence;
      });
    } catch (error) {
      if (!isFaultOfSentence(error)) throw error;
      if (batch.length === 1) Object.assign(batch[0], failed(batch[0], error));
      else for (const located of batch) this.labelInPlace([located], tasks, options);
    }
  }

  private checkSyntax(sentence: Sentence, { settings }: TaskModel): void {
    if (needsParser(sentence) && !this.parser)
      this.fallbackParser = this.options.fallbackParser?.();
    if (hasTree(sentence.tokens)) {
      checkGivenTrees([sentence], settings);
    } else if (!this.parser) {
      const remedy = 'give each token a head and a deprel, or give a `parser`';
      throw new SemroleError(
        'MISSING_LAYER',
        'the sentence has no tree, and the model no parser',
        remedy,
      );
    } else if (this.parser !== this.model.parser) {
      checkRelations(
        this.parser.relations,
        settings,
        'for trees of that kind, give another `parser`',
      );
    }
  }

  /** A task that reads states needs those of the model's own encoder, whoever makes the trees. */
  private analyse(sentences: readonly Sentence[], tasks: readonly TaskModel[]): ParsedSentence[] {
    const { model, parser } = this;
    const readsStates = tasks.some((task) => task.readsStates);
    const isOwn = parser === model.parser;
    const forTreesOnly = !(readsStates && isOwn);
    const parsed = parse(encode(sentences, parser?.encoder, { forTreesOnly }), parser?.heads);
    if (isOwn || !readsStates) return parsed;
    const withTrees = parsed.map(({ sentence }) => sentence);
    const own = parse(encode(withTrees, model.encoder), model.syntax);
    return parsed.map((each, index) => ({ ...each, analysis: own[index].analysis }));
  }

  private labelBatch(
    sentences: readonly Sentence[],
    tasks: readonly TaskModel[],
    options: LabelOptions,
  ): Sentence[] {
    const { candidateSources, potentials = [], lexicon } = this.options;
    const parsed = this.analyse(sentences, tasks);
    const labelled = tasks.map((task) => {
      const found = findPredicates(parsed, task, { ...options, tasks });
      const framed = identifyFrames(found, task, options);
      const proposed = propose(framed, task, candidateSources);
      const scored = score(proposed, [...task.potentials, ...potentials]);
      return decode(scored, task, { ...options, lexicon });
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
