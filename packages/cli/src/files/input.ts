import { openInput, type Input, type Job } from '@semrole/io';
import type { OutputOptions } from '../output-options.js';
import type { Faults } from './faults.js';
import { locateCorpus } from './named-data.js';

const [STANDARD_OUTPUT, STANDARD_ERROR] = [1, 2];

/** Opens paths and named splits. What the run writes, by `-o` or by redirection, is never read. */
export function openNamed(
  names: string[],
  job: Job & OutputOptions,
  faults: Faults,
  isConversion = false,
): Promise<Input> {
  const outputs = [job.output ?? '', STANDARD_OUTPUT, STANDARD_ERROR];
  return openInput(names, job, { ...faults.listener, locate: locateCorpus, outputs, isConversion });
}
