import { failedRecord, SemroleError, type LocatedRecord } from '@semrole/core';

function asLimitExceeded(error: unknown): SemroleError {
  if (error instanceof SemroleError && error.code === 'LIMIT_EXCEEDED') return error;
  if (!(error instanceof RangeError && /string length/i.test(error.message))) throw error;
  return new SemroleError(
    'LIMIT_EXCEEDED',
    'the result for this one sentence is too long to write',
    'ask for fewer readings, or shorten the sentence',
  );
}

/** What `write` makes of a record; or, if that is too long for it or for a string, of its failure. */
export function withinTextLimit<Written>(
  located: LocatedRecord,
  write: (located: LocatedRecord) => Written,
): Written {
  try {
    return write(located);
  } catch (error) {
    const { record, location, continues } = located;
    const failure = asLimitExceeded(error).at(location);
    return write({ record: failedRecord(record, failure), location, continues, failure });
  }
}
