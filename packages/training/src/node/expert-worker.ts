import type { Expert } from '@semrole/pipeline';
import { threadTask } from '@semrole/pipeline/node';
import type { TrainingEvent } from '../training/events.js';
import { trainExpert, type ExpertJob } from './train-expert.js';

export default threadTask<ExpertJob, Expert, TrainingEvent>((job, { emit }) =>
  trainExpert(job, emit),
);
