import {
  failedRecord,
  salvageRecord,
  SemroleError,
  type LocatedRecord,
  type RecordInput,
} from '@semrole/core';
import { parseInput, type Layer } from './layers.js';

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

/** Checks each item of a stream. Its `line` is its position, counted from 1. */
export async function* checkedRecords(
  source: StreamInput,
  predict?: readonly Layer[],
): AsyncIterable<LocatedRecord> {
  let line = 0;
  for await (const input of typeof source === 'string' ? [source] : source) {
    yield checked(input, ++line, predict);
  }
}
