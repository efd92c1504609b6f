import { failedRecord, SemroleError, type LocatedRecord } from '@semrole/core';

/** What `write` makes of a record; or, if no string is long enough for that, of its failure. */
export function withinTextLimit<Written>(
  located: LocatedRecord,
  write: (located: LocatedRecord) => Written,
): Written {
  try {
    return write(located);
  } catch (error) {
    if (!(error instanceof RangeError && /string length/i.test(error.message))) throw error;
    const { record, location } = located;
    const failure = new SemroleError(
      'LIMIT_EXCEEDED',
      'the result for this one sentence is too long to write',
      'ask for fewer readings, or shorten the sentence or its own fields',
      location,
    );
    return write({ record: failedRecord(record, failure), location, failure });
  }
}
