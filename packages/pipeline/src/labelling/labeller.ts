import {
  SemroleError,
  type Component,
  type Language,
  type LocatedRecord,
  type Proposition,
  type RecordInput,
  type TokenInput,
} from '@semrole/core';
import type { OptionRules } from '@semrole/core/options';
import { wordingOf } from '../glosses/wording.js';
import { COMPONENTS, type Call } from '../model/components.js';
import type { Model } from '../model/model.js';
import { Analyser } from './analyser.js';
import { BatchJob } from './batch-job.js';
import { parseInput } from './layers.js';
import { Linker, type LabelledRecord, type ObservedRecord } from './linker.js';
import {
  checkLabellerOptions,
  checkLabelOptions,
  PREDICATES_RULE,
  STREAM_RULES,
} from './option-rules.js';
import type { AsyncEncoder, DocumentsOptions, LabellerOptions, LabelOptions } from './options.js';
import type { LabelResult } from './results.js';
import { runDocuments } from './runner.js';
import { belongsTo, chooseTasks } from './schemes.js';
import { sentencesOf, type Records } from './sentence-batches.js';
import { labelEach, type StreamInput } from './stream-input.js';

/** Runs a stretch of synchronous work, for a caller who must be able to break into it. */
export type WorkRunner = <Result>(work: () => Result) => Promise<Result>;

/** The model's components in their order, and then the user's. */
function componentsOf(call: Call): Component[] {
  return [
    ...COMPONENTS.flatMap(({ open }) => open(call) ?? []),
    ...(call.options.components ?? []),
  ];
}

/**
 * Says who did what to whom. It keeps whatever the input supplies and predicts the rest. A sentence
 * that cannot be labelled comes back with `error`; a malformed record or option throws.
 */
export class Labeller {
  private readonly analyser: Analyser;

  /** The asynchronous calls encode with `engine`, if there is one. The others use WebAssembly. */
  constructor(
    readonly model: Model,
    private readonly options: LabellerOptions = {},
    private readonly engine?: AsyncEncoder,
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

  /** Labels one record, and gives one. If its text has several sentences, no role crosses a break. */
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
  labelStream(source: StreamInput, options: LabelOptions = {}): AsyncIterable<LabelResult> {
    return labelEach(source, options, (records) => this.labelDocuments(records, options));
  }

  /** Labels records as a corpus reader gives them. Failures keep their place and their location. */
  labelLocated(records: readonly LocatedRecord[], options: LabelOptions = {}): LocatedRecord[] {
    const job = this.jobOf(records, options);
    for (const batch of job.batches) job.label(batch);
    return this.linkerFor(options).link(job.results());
  }

  /** As `labelLocated` for a stream of any length, whose results come in order, a batch at a time. */
  async *labelDocuments(
    records: Records,
    options: DocumentsOptions = {},
  ): AsyncIterable<LabelledRecord[]> {
    yield* runDocuments(records, options, {
      language: this.language,
      linker: this.linkerFor(options),
      label: (batch, own) => this.labelBatch(batch, own),
      threads: () => 0,
    });
  }

  /** As `labelLocated` on the labeller's engine, but without what needs earlier sentences. @internal */
  async labelBatch(
    records: readonly LocatedRecord[],
    options: LabelOptions = {},
    run: WorkRunner = async (work) => work(),
  ): Promise<ObservedRecord[]> {
    const job = this.jobOf(records, options);
    for (const batch of job.batches) {
      if (this.engine) await job.encodeWith(this.engine, batch);
      await run(() => job.label(batch));
    }
    return job.results();
  }

  /** Throws what a call with these options would, without labelling anything. */
  checkOptions(options: LabelOptions): void {
    this.callOf(options);
  }

  /** A proposition from elsewhere, such as a gold one, with its `meaning`, `gloss` and `core`. */
  describe(proposition: Proposition): Proposition {
    const { tasks } = this.model;
    const task = tasks.find((each) => belongsTo(proposition, each, tasks));
    if (!task || proposition.frame === undefined) return proposition;
    const { meaning, ofRole } = wordingOf(proposition.frame, task, this.options);
    const described = proposition.arguments?.map((each) => ({ ...each, ...ofRole(each.role) }));
    return {
      ...proposition,
      ...(meaning && { meaning }),
      ...(described && { arguments: described }),
    };
  }

  /** Adds to the results of `labelBatch` what needs earlier sentences. @internal */
  linkerFor(options: DocumentsOptions): Linker {
    return new Linker(componentsOf(this.callOf(options, STREAM_RULES)));
  }

  /** The rules by which it splits text into sentences and tokens. */
  get language(): Language {
    return (this.options.parser ?? this.model).language;
  }

  private callOf(options: LabelOptions, ownRules?: OptionRules): Call {
    checkLabelOptions(options, ownRules);
    const { model, analyser } = this;
    const tasks = chooseTasks(model.tasks, options.scheme, options.taskName);
    return { model, analyser, tasks, options: { ...options, ...this.options } };
  }

  private jobOf(records: readonly LocatedRecord[], options: LabelOptions): BatchJob {
    const { language } = this;
    const call = this.callOf(options);
    const split = records.flatMap((located) => sentencesOf(located, { ...options, language }));
    return new BatchJob(split, call, componentsOf(call), language);
  }
}
