import { Evaluator, Labeller, type Evaluation, type Layer } from '@semrole/pipeline';
import type { HeadScore, SentenceCounts } from '@semrole/scoring';
import { assemble } from './assemble.js';
import type { Score, ScoreJob } from './job.js';
import type { StoredSet } from './read.js';
import type { Store } from './store.js';

function figuresOf(evaluation: Evaluation & Partial<HeadScore>): Score['figures'] {
  const { precision, recall, f1, complete, withoutSenses, stages } = evaluation;
  const frameAccuracy = stages.predicates?.frameAccuracy;
  return { precision, recall, f1, complete, f1WithoutSenses: withoutSenses?.f1, frameAccuracy };
}

export async function score(job: ScoreJob, store: Store): Promise<Score> {
  const model = await assemble(job, store);
  const set = await store.readData<StoredSet>(job.set);
  const predict: Layer[] = [];
  if (set.needsParsing) predict.push('trees');
  if (job.predictFrames) predict.push('frames');
  const sentences: SentenceCounts[] = [];
  const evaluator = new Evaluator(new Labeller(model), {
    predict,
    onSentence: (_, counts) => sentences.push(counts),
  });
  const evaluation = evaluator.add(set.sentences).result();
  return {
    figures: figuresOf(evaluation),
    candidateRecall: evaluation.stages.candidates.recall,
    failed: evaluation.failed,
    decoding: model.tasks[0].decoding,
    sentences,
  };
}
