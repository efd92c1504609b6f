import {
  failedRecord,
  hasTree,
  parseRecord,
  SemroleError,
  type LocatedRecord,
  type RecordInput,
  type Sentence,
  type TokenInput,
} from '@semrole/core';
import { tokenise, type Parser } from '@semrole/syntax';
import type { Model } from '../model/model.js';
import type { TaskModel } from '../model/task-model.js';
import { batches } from './batches.js';
import { splitDocument } from './documents.js';
import { labelInOrder } from './in-order.js';
import { discardLayers } from './layers.js';
import {
  checkLabelOptions,
  checkLength,
  type LabellerOptions,
  type LabelOptions,
} from './options.js';
import { needsParser, parseSentences } from './parsing.js';
import { belongsTo, chooseTasks, givenPropositions } from './schemes.js';
import { checkedRecords, type StreamInput } from './stream-input.js';
import { TaskLabeller } from './task-labeller.js';
import { checkRelations } from './tree-check.js';

interface LocatedSentence extends LocatedRecord {
  record: Sentence;
}

/**
 * Says who did what to whom. It keeps whatever the input supplies and predicts the rest. A sentence
 * that cannot be labelled comes back with `error`; a malformed record or option throws.
 */
export class Labeller {
  private readonly taskLabellers = new Map<TaskModel, TaskLabeller>();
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
    const tasks = chooseTasks(this.model.tasks, options.scheme);
    const results = records.flatMap((located): LocatedRecord[] => {
      if (located.failure) return [located];
      const input = discardLayers(located.record, options.predict ?? []);
      return (options.split ? splitDocument(input) : [input]).map((record) =>
        this.admit({ record, location: located.location }, tasks, options),
      );
    });
    const admitted = results.filter((located): located is LocatedSentence => !located.failure);
    for (const batch of batches(admitted, ({ record }) => record.tokens.length)) {
      const sentences = batch.map(({ record }) => record);
      this.labelBatch(sentences, tasks, options).forEach((sentence, index) => {
        batch[index].record = sentence;
      });
    }
    return results;
  }

  private get parser(): Parser | undefined {
    return this.options.parser ?? this.model.parser ?? this.fallbackParser;
  }

  /** Tokenises a record, and marks it as failed if it cannot be labelled. */
  private admit(
    { record, location }: LocatedRecord,
    tasks: readonly TaskModel[],
    { maxTokens }: LabelOptions,
  ): LocatedRecord {
    const sentence = { ...record, tokens: record.tokens ?? tokenise(record.text) };
    try {
      checkLength(sentence.tokens.length, maxTokens);
      for (const task of tasks) this.checkSyntax(sentence, task);
      return { record: sentence, location };
    } catch (error) {
      if (!(error instanceof SemroleError)) throw error;
      const failure = error.at(location);
      return { record: failedRecord(sentence, failure), location, failure };
    }
  }

  private checkSyntax(sentence: Sentence, { settings }: TaskModel): void {
    if (needsParser(sentence) && !this.parser)
      this.fallbackParser = this.options.fallbackParser?.();
    if (hasTree(sentence.tokens)) {
      const relations = sentence.tokens.map(({ deprel = '' }) => deprel);
      checkRelations(relations, settings, 'parse the text anew with --predict trees');
    } else if (!this.parser) {
      const remedy = 'give each token a head and a deprel, or a parser with --syntax';
      throw new SemroleError(
        'MISSING_LAYER',
        'the sentence has no tree, and the model no parser',
        remedy,
      );
    } else if (this.parser !== this.model.parser) {
      checkRelations(this.parser.relations, settings, 'give a parser of that kind with --syntax');
    }
  }

  private labelBatch(
    sentences: readonly Sentence[],
    tasks: readonly TaskModel[],
    options: LabelOptions,
  ): Sentence[] {
    const always = tasks.some(({ settings }) => settings.tagger !== 'off');
    const parsed = parseSentences(sentences, this.parser, { always });
    const found = tasks.map((task) => {
      const labeller = this.labellerOf(task);
      const framed = parsed.map((each) =>
        labeller.findFrames(each, givenPropositions(each.sentence, task, tasks), options),
      );
      return labeller.findArguments(framed, options);
    });
    return parsed.map(({ sentence: { propositions = [], ...sentence } }, index) => {
      const others = propositions.filter(
        (given) => !tasks.some((task) => belongsTo(given, task, tasks)),
      );
      return { ...sentence, propositions: [...found.flatMap((each) => each[index]), ...others] };
    });
  }

  private labellerOf(task: TaskModel): TaskLabeller {
    const { lexicon } = this.options;
    const labeller = this.taskLabellers.get(task) ?? new TaskLabeller(task, this.parser, lexicon);
    this.taskLabellers.set(task, labeller);
    return labeller;
  }
}
