import { fineTune } from './fine-tune.js';
import type { Job, OnNote, ResultOf } from './job.js';
import { prepare } from './prepare.js';
import { read } from './read.js';
import { score } from './score.js';
import type { Store } from './store.js';
import { train } from './train.js';

function resultOf(job: Job, store: Store, onNote: OnNote): Promise<ResultOf<Job>> {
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

/** Does a job on this thread, and stores its result. */
export async function performJob(job: Job, store: Store, onNote: OnNote): Promise<void> {
  const start = performance.now();
  const result = await resultOf(job, store, onNote);
  await store.writeResult(job, result, Math.round(performance.now() - start) / 1000);
}
