import {
  failedRecord,
  LIMITS,
  SemroleError,
  type LocatedRecord,
  type SentenceRecord,
  type SourceLocation,
} from '@semrole/core';

export function failed(
  saved: SentenceRecord,
  error: SemroleError,
  location: SourceLocation,
): LocatedRecord {
  const failure = error.at(location);
  const record = failedRecord(saved, failure);
  if (record.tokens && record.tokens.length > LIMITS.errorTokens) delete record.tokens;
  return { record, location, failure };
}

/** The record that `build` makes or, if that throws a coded error, what `salvage` can save. */
export function attempt(
  location: SourceLocation,
  build: () => SentenceRecord,
  salvage: () => SentenceRecord,
): LocatedRecord {
  try {
    return { record: build(), location };
  } catch (error) {
    if (!(error instanceof SemroleError)) throw error;
    return failed(salvage(), error, location);
  }
}
