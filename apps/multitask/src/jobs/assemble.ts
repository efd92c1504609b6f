import { Model } from '@semrole/pipeline';
import { assembleModel } from '@semrole/training';
import type { ProductScoreJob, ScoreJob } from './job.js';
import type { Store } from './store.js';
import { readTask } from './stored-task.js';

/**
 * The model that a job scores: the product of its experts, with a decoding that is fitted on dev
 * just once. `others` are more prepared tasks of those experts, for the model to label too.
 */
export async function assemble(
  job: ProductScoreJob,
  store: Store,
  others: string[] = [],
): Promise<Model> {
  const stored = await Promise.all([job.prepared, ...others].map((id) => readTask(store, id)));
  const tasks = stored.map(({ task }) => ({ ...task, dev: job.tuning === true ? task.dev : [] }));
  const experts = job.experts.map((id) => store.readExpert(id));
  const model = assembleModel({ tasks, shared: stored[0].shared }, experts);
  const tuned =
    typeof job.tuning === 'string' && store.result<ScoreJob>({ kind: 'score', id: job.tuning });
  if (!tuned) return model;
  const parts = model.parts();
  parts.tasks[0].entry.decoding = tuned.decoding;
  return Model.fromParts(parts);
}
