import { parseJson, stringifyJson, type LocatedRecord } from '@semrole/core';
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
