import type { Expert } from '@semrole/pipeline';
import { loadEngine } from '@semrole/pipeline/node';
import type { TrainingListener } from '../training/events.js';
import { fitExpert, type ExpertPlan } from '../training/expert.js';
import { checkpointFile } from './checkpoints.js';

/** One expert to train, and where it saves its progress. */
export interface ExpertJob extends ExpertPlan {
  /** A file that is written after each epoch. */
  checkpoint?: string;
  /** Goes on from the checkpoint, if there is one. */
  resume?: boolean;
}

/** Trains one expert on this thread. A resumed run ends with the same bytes as an unbroken one. */
export async function trainExpert(job: ExpertJob, onEvent?: TrainingListener): Promise<Expert> {
  const checkpoint = checkpointFile(job.checkpoint, job.resume);
  return fitExpert(job, { onEvent, checkpoint, engine: await loadEngine(job.options.engine) });
}
