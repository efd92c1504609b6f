import {
  failedRecord,
  parseRecord,
  salvageRecord,
  SemroleError,
  type LocatedRecord,
  type RecordInput,
} from '@semrole/core';

/** Sentences as texts or records. A lone string is one text, not a stream of its characters. */
export type StreamInput = Iterable<string | RecordInput> | AsyncIterable<string | RecordInput>;

function checked(input: string | RecordInput, line: number): LocatedRecord {
  const location = { line };
  try {
    return { record: parseRecord(typeof input === 'string' ? { text: input } : input), location };
  } catch (error) {
    if (!(error instanceof SemroleError)) throw error;
    const failure = error.at(location);
    return { record: failedRecord(salvageRecord(input), failure), location, failure };
  }
}

/** Checks each item of a stream. Its `line` is its position, counted from 1. */
export async function* checkedRecords(source: StreamInput): AsyncIterable<LocatedRecord> {
  let line = 0;
  for await (const input of typeof source === 'string' ? [source] : source) {
    yield checked(input, ++line);
  }
}
