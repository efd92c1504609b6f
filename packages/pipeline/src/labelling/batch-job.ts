import {
  documentOffset,
  failedRecord,
  SemroleError,
  textLength,
  withOffsets,
  type Component,
  type Encoding,
  type ErrorCode,
  type Language,
  type LocatedRecord,
  type ParsedSentence,
  type Sentence,
  type SentenceRecord,
} from '@semrole/core';
import type { Call } from '../model/components.js';
import { runningModel } from '../model/unpacking.js';
import { wordsOf } from '../stages/syntax.js';
import { batches } from './batches.js';
import { innerSentences, joinSentences, type InnerSentence } from './inner-sentences.js';
import { discardLayers } from './layers.js';
import { tokeniseWithin } from './length.js';
import { isDocumentComponent, type ObservedRecord } from './linker.js';
import type { AsyncEncoder } from './options.js';
import { withBlanks, withoutBlanks } from './token-places.js';

/** A sentence that is being labelled. */
interface Work extends InnerSentence<Sentence> {
  /** Where an offset into the sentence lies in the document. */
  offsetOf: (start: number) => number;
  encoding?: Encoding;
  notes?: unknown[];
  failure?: SemroleError;
}

/** A record that is being labelled. One that could not be read has no sentences. */
interface Entry {
  located: LocatedRecord;
  record: SentenceRecord;
  sentences: Work[];
  /** Where the sentences' tokens stand among the record's, if that has tokens of white space too. */
  places?: number[];
}

/** A model's parts are loaded at first use, and their faults would be every sentence's. */
const MODEL_FAULTS: readonly ErrorCode[] = ['BAD_FILE', 'BAD_MODEL', 'MODEL_VERSION'];

function asFaultOfSentence(error: unknown): SemroleError {
  if (error instanceof SemroleError && !MODEL_FAULTS.includes(error.code)) return error;
  throw error;
}

/** Takes records through all that needs no other record: the encoder, and each component's own half. */
export class BatchJob {
  /** Every one must be given to `label`, and may first be given to `encodeWith`. */
  readonly batches: Work[][];
  private readonly entries: Entry[];
  private readonly readsStates: boolean;

  constructor(
    records: readonly LocatedRecord[],
    private readonly call: Call,
    private readonly components: readonly Component[],
    private readonly language: Language,
  ) {
    this.readsStates = components.some(({ readsStates = true }) => readsStates);
    this.entries = records.map((located) => this.admit(located));
    const admitted = this.entries.flatMap(({ sentences }) =>
      sentences.some(({ failure }) => failure) ? [] : sentences,
    );
    this.batches = [...batches(admitted, ({ sentence }) => sentence.tokens.length)];
  }

  async encodeWith(engine: AsyncEncoder, batch: readonly Work[]): Promise<void> {
    const wanted = this.toEncode(batch);
    const encodings = await engine(wanted.map(({ sentence }) => wordsOf(sentence)));
    wanted.forEach((work, index) => (work.encoding = encodings[index]));
  }

  /** A batch that fails is labelled again sentence by sentence, so that only the culprit is lost. */
  label(batch: readonly Work[]): void {
    const { candidateSources, potentials, components, onCandidates } = this.call.options;
    try {
      // The errors of the user's own code must reach them as they are.
      if (candidateSources ?? potentials ?? components ?? onCandidates) this.annotate(batch);
      else runningModel(() => this.annotate(batch));
    } catch (error) {
      const failure = asFaultOfSentence(error);
      if (batch.length === 1) batch[0].failure = failure;
      else for (const work of batch) this.label([work]);
    }
    for (const work of batch) work.encoding = undefined;
  }

  /** One for each record, in order. */
  results(): ObservedRecord[] {
    const { offsets = 'utf16' } = this.call.options;
    return this.entries.map((entry) => {
      const result = resultOf(entry);
      if (offsets !== 'utf16') result.record = withOffsets(result.record, offsets);
      if (entry.located.continues) result.continues = true;
      return result;
    });
  }

  /** The record's sentences with their tokens, each marked as failed if it cannot be labelled. */
  private admit(located: LocatedRecord): Entry {
    if (located.failure) return { located, record: located.record, sentences: [] };
    const { analyser, tasks, options } = this.call;
    const record = discardLayers(located.record, options.predict ?? []);
    const { words, places } = withoutBlanks(record);
    const inner = located.isSentence
      ? [{ sentence: words, start: 0 }]
      : innerSentences(words, this.language);
    let length = 0;
    const sentences = inner.map(({ sentence: given, start }): Work => {
      const before = length;
      length += textLength(given.text, options.offsets);
      const offsetOf = (index: number): number =>
        documentOffset(record, before + textLength(given.text.slice(0, index), options.offsets));
      const { sentence, refusal } = tokeniseWithin(given, this.language, options.maxTokens);
      try {
        if (!refusal) for (const task of tasks) analyser.check(sentence, task);
        return { sentence, start, offsetOf, failure: refusal };
      } catch (error) {
        return { sentence, start, offsetOf, failure: asFaultOfSentence(error) };
      }
    });
    return { located, record, sentences, places };
  }

  private toEncode(batch: readonly Work[]): Work[] {
    const { analyser, tasks } = this.call;
    return batch.filter(
      ({ sentence, encoding }) =>
        !encoding &&
        sentence.tokens.length > 0 &&
        (this.readsStates || analyser.needsEncoding(sentence, tasks)),
    );
  }

  private annotate(batch: readonly Work[]): void {
    const wanted = this.toEncode(batch);
    if (wanted.length > 0) {
      const words = wanted.map(({ sentence }) => wordsOf(sentence));
      this.call.model.encoder?.encode(words).forEach((each, at) => (wanted[at].encoding = each));
    }
    let parsed = batch.map(({ sentence, encoding }): ParsedSentence => ({ sentence, encoding }));
    const notes: unknown[][] = [];
    for (const component of this.components) {
      if (isDocumentComponent(component)) {
        const placed = parsed.map((each, index) => ({
          ...each,
          offsetOf: (token: number) => batch[index].offsetOf(each.sentence.tokens[token].start),
        }));
        notes.push(component.observe(placed));
      } else parsed = component.annotate(parsed);
    }
    batch.forEach((work, index) => {
      work.sentence = parsed[index].sentence;
      if (notes.length > 0) work.notes = notes.map((each) => each[index]);
    });
  }
}

function resultOf({ located, record, sentences, places }: Entry): ObservedRecord {
  const { location } = located;
  const failure = located.failure ?? sentences.find((each) => each.failure)?.failure?.at(location);
  if (located.failure) return { record, location, failure };
  if (failure) {
    const kept =
      sentences.length === 1 && !places ? sentences[0].sentence : { tokens: [], ...record };
    return { record: failedRecord(kept, failure), location, failure };
  }
  const joined = joinSentences(record, sentences);
  const result: ObservedRecord = places
    ? { record: withBlanks(joined, record, places), location, places }
    : { record: joined, location };
  let firstToken = 0;
  for (const { sentence, notes } of sentences) {
    if (notes) (result.sentences ??= []).push({ firstToken, notes });
    firstToken += sentence.tokens.length;
  }
  return result;
}
