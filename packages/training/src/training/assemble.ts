import { Model, type Expert, type TaskModel } from '@semrole/pipeline';
import type { Problem, Scorers } from '@semrole/pipeline/internal';
import type { PreparedTraining } from './prepare.js';
import { tuneDecoding } from './tuning.js';

/** The task's scorers, for problems that were prepared with their features and the tagger's scores. */
function storedScorers(task: TaskModel): Scorers<Problem> {
  const tagger = { score: ({ taggerScores }: Problem) => taggerScores as Float32Array };
  return {
    experts: { score: ({ features }) => task.potential.score(features) },
    tagger: task.settings.tagger === 'expert' ? tagger : undefined,
  };
}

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
    entry: { ...task.entry, decoding: tuneDecoding(task, storedScorers(untuned.tasks[index])) },
    tensors: task.tensors,
  }));
  return Model.fromParts({ shared, tasks: tuned, experts: [...experts] });
}
