import {
  failedRecord,
  hasTree,
  SemroleError,
  withOffsets,
  type ErrorCode,
  type Language,
  type LocatedRecord,
  type RecordInput,
  type Sentence,
  type TokenInput,
} from '@semrole/core';
import type { Parser } from '@semrole/syntax';
import { checkParserLanguage } from '../model/languages.js';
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
  tokenise,
  type ParsedSentence,
} from '../stages/index.js';
import { batches } from './batches.js';
import { labelInOrder } from './in-order.js';
import { isEnglish } from './language.js';
import { discardLayers, parseInput } from './layers.js';
import { checkLength } from './length.js';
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

function missingParser(language: Language): SemroleError {
  const kind = isEnglish(language) ? '' : ` for the language "${language.tag}"`;
  return new SemroleError(
    'MISSING_LAYER',
    `the sentence has no tree, and the model no parser${kind}`,
    'give a `parser` (train-syntax makes one), or give each token a head and a deprel',
  );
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
  ) {
    checkLabellerOptions(options);
    if (options.parser) checkParserLanguage(options.parser, model.language.tag);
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
      .map((located) => {
        if (located.failure) return located;
        const [record] = tokenise([discardLayers(located.record, options.predict ?? [])], language);
        return this.admit({ record, location: located.location }, tasks, options);
      });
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
    const { language } = this.model;
    if (needsParser(sentence) && !this.parser && isEnglish(language)) {
      this.fallbackParser = this.options.fallbackParser?.();
    }
    if (hasTree(sentence.tokens)) {
      checkGivenTrees([sentence], settings);
    } else if (!this.parser) {
      throw missingParser(language);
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
    const { candidateSources, potentials = [], lexicon, glosses } = this.options;
    const parsed = this.analyse(sentences, tasks);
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
