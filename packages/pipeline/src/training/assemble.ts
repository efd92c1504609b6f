import { Model, type Expert } from '../model/model.js';
import type { PreparedTraining } from './prepare.js';
import { tuneDecoding } from './tuning.js';

/** The product of `experts` for every prepared task, with its decoding fitted on the task's dev set. */
export function assembleModel(
  { tasks, shared }: PreparedTraining,
  experts: readonly Expert[],
): Model {
  const withExperts = tasks.map(({ entry, tensors, dev }) => {
    const taggerWeight = entry.decoding.taggerWeight * experts.length;
    const decoding = { ...entry.decoding, taggerWeight };
    return { entry: { ...entry, decoding, experts: [...experts.keys()] }, tensors, dev };
  });
  const untuned = Model.fromParts({ shared, tasks: withExperts, experts: [...experts] });
  const tuned = withExperts.map((task, index) => ({
    entry: { ...task.entry, decoding: tuneDecoding(task, untuned.tasks[index].potential) },
    tensors: task.tensors,
  }));
  return Model.fromParts({ shared, tasks: tuned, experts: [...experts] });
}
