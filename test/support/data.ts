import { join } from 'node:path';
import { describe } from '@jest/globals';

const { SEMROLE_DATA = '', SEMROLE_REQUIRE_DATA } = process.env;

if (SEMROLE_REQUIRE_DATA && !SEMROLE_DATA) {
  throw new Error('SEMROLE_REQUIRE_DATA is set, but SEMROLE_DATA names no folder of corpora');
}

/** For tests on the real corpora. With `SEMROLE_DATA` set they run, and fail on a missing file. */
export const describeWithData = SEMROLE_DATA ? describe : describe.skip;

export const inData = (...names: string[]): string => join(SEMROLE_DATA, ...names);
