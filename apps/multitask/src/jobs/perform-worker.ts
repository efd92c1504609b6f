import { workerData } from 'node:worker_threads';
import { threadTask } from '@semrole/pipeline/node';
import { fineTune } from './fine-tune.js';
import type { Job, OnNote, ResultOf } from './job.js';
import { prepare } from './prepare.js';
import { read } from './read.js';
import { score } from './score.js';
import { Store } from './store.js';
import { DamagedFile } from './stored-files.js';
import { train } from './train.js';

/** A stored file that a job needs, and that its `owner` must make again. */
export interface Damage {
  file?: string;
  owner: string;
}

const store = new Store(workerData as string);

function resultOf(job: Job, onNote: OnNote): Promise<ResultOf<Job>> {
  switch (job.kind) {
    case 'prepare':
      return prepare(job, store);
    case 'read':
      return read(job, store);
    case 'train':
      return 'init' in job ? fineTune(job, store, onNote) : train(job, store, onNote);
    case 'score':
      return score(job, store);
  }
}

/** Does a job, and stores its result. */
export default threadTask<Job, Damage | undefined, string>(async (job, { emit }) => {
  const start = performance.now();
  try {
    const result = await resultOf(job, emit);
    await store.writeResult(job, result, Math.round(performance.now() - start) / 1000);
    return undefined;
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    return { file: error.location.file, owner: error.owner };
  }
});
