import { parseJson, stringifyJson, type LocatedRecord, type SentenceRecord } from '@semrole/core';
import type { ObservedRecord } from '../labelling/linker.js';
import { withinTextLimit } from '../labelling/text-limit.js';
import { fromErrorData, toErrorData, type ErrorData } from './thread-errors.js';

type PackedRecord = Omit<LocatedRecord, 'failure'> & { failure?: ErrorData };

/** One JSON string crosses threads several times faster than a clone of many small objects. */
export function packBatch(batch: readonly LocatedRecord[]): string {
  return stringifyJson(
    batch.map(({ failure, ...located }): PackedRecord =>
      failure ? { ...located, failure: toErrorData(failure) } : located,
    ),
  );
}

export function unpackBatch(packed: string): LocatedRecord[] {
  return (parseJson(packed) as PackedRecord[]).map(({ failure, ...located }) =>
    failure ? { ...located, failure: fromErrorData(failure) } : located,
  );
}

/** Each record goes back as its own JSON, which a writer of JSON Lines can pass on unread. */
export type SentRecord = Omit<ObservedRecord, 'record' | 'failure'> & {
  json: string;
  failure?: ErrorData;
};

export function toSent(observed: ObservedRecord): SentRecord {
  return withinTextLimit(observed, ({ record, failure, ...rest }) => ({
    ...rest,
    json: stringifyJson(record),
    ...(failure && { failure: toErrorData(failure) }),
  }));
}

/** Its JSON is parsed only if `record` is read. */
export function fromSent({ failure, ...rest }: SentRecord): ObservedRecord {
  let parsed: SentenceRecord | undefined;
  return {
    ...rest,
    ...(failure && { failure: fromErrorData(failure) }),
    get record() {
      return (parsed ??= parseJson(rest.json) as SentenceRecord);
    },
  };
}
