import { existsSync } from 'node:fs';
import type { Checkpoint } from '@semrole/core';
import { readTensors, writeTensors } from '@semrole/pipeline/node';

/** Without `resume` the file is only written. */
export function checkpointFile(file: string, resume?: boolean): Checkpoint {
  return {
    file,
    read: () => (resume && existsSync(file) ? readTensors('checkpoint', file) : undefined),
    write: (state) => writeTensors('checkpoint', file, state),
  };
}
