import {
  failedRecord,
  salvageRecord,
  SemroleError,
  type LocatedRecord,
  type RecordInput,
} from '@semrole/core';
import { parseInput, type Layer } from './layers.js';
import type { LabelledRecord } from './linker.js';
import { checkLabelOptions } from './option-rules.js';
import type { LabelOptions } from './options.js';
import type { LabelResult } from './results.js';
import type { Records } from './sentence-batches.js';

/** Sentences as texts or records. A lone string is one text, not a stream of its characters. */
export type StreamInput = Iterable<string | RecordInput> | AsyncIterable<string | RecordInput>;

function checked(
  input: string | RecordInput,
  line: number,
  predict?: readonly Layer[],
): LocatedRecord {
  const location = { line };
  try {
    return {
      record: parseInput(typeof input === 'string' ? { text: input } : input, predict),
      location,
    };
  } catch (error) {
    if (!(error instanceof SemroleError)) throw error;
    const failure = error.at(location);
    return { record: failedRecord(salvageRecord(input), failure), location, failure };
  }
}

/** Labels texts and records one by one, each as a document. An item's `line` is its position, from 1. */
export async function* labelEach(
  source: StreamInput,
  options: LabelOptions,
  label: (records: Records) => AsyncIterable<LabelledRecord[]>,
): AsyncIterable<LabelResult> {
  checkLabelOptions(options);
  async function* records(): AsyncIterable<LocatedRecord> {
    let line = 0;
    for await (const input of typeof source === 'string' ? [source] : source) {
      yield checked(input, ++line, options.predict);
    }
  }
  for await (const batch of label(records())) {
    for (const { record } of batch) yield record as LabelResult;
  }
}
