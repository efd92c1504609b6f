import { test } from '@jest/globals';
import { expectExampleToRun, PUBLISHED } from './support/workspace.js';

test.each(PUBLISHED)('the example of $name prints what its README says', (each) =>
  expectExampleToRun(each, each.folder),
);
