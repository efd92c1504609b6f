import type { SentenceRecord } from '@semrole/core';
import { Labeller, type Layer, type Model } from '@semrole/pipeline';
import type { HeadScore, SentenceCounts } from '@semrole/scoring';
import { Evaluator, type Evaluation } from '@semrole/training';
import { assemble } from './assemble.js';
import type { Score, ScoreJob } from './job.js';
import { readCorpora } from './read-corpora.js';
import type { StoredSet } from './read.js';
import type { Store } from './store.js';

function figuresOf(evaluation: Evaluation & Partial<HeadScore>): Score['figures'] {
  const { precision, recall, f1, complete, withoutSenses, stages } = evaluation;
  const frameAccuracy = stages.predicates?.frameAccuracy;
  return { precision, recall, f1, complete, f1WithoutSenses: withoutSenses?.f1, frameAccuracy };
}

async function inputsOf(
  job: ScoreJob,
  store: Store,
): Promise<{ model: Model; gold: SentenceRecord[]; predict: Layer[] }> {
  if ('corpus' in job) {
    const { experts, corpus, predict } = job;
    return { model: store.readModel(experts[0]), gold: await readCorpora([corpus], {}), predict };
  }
  const set = await store.readData<StoredSet>(job.set);
  const predict: Layer[] = [];
  if (set.needsParsing) predict.push('trees');
  if (job.predictFrames) predict.push('frames');
  return { model: await assemble(job, store), gold: set.sentences, predict };
}

export async function score(job: ScoreJob, store: Store): Promise<Score> {
  const { model, gold, predict } = await inputsOf(job, store);
  const sentences: SentenceCounts[] = [];
  const evaluator = new Evaluator(new Labeller(model), {
    predict,
    metric: 'metric' in job ? job.metric : undefined,
    onSentence: (_, counts) => sentences.push(counts),
  });
  const evaluation = evaluator.add(gold).result();
  return {
    figures: figuresOf(evaluation),
    candidateRecall: evaluation.stages.candidates.recall,
    failed: evaluation.failed,
    decoding: model.tasks[0].decoding,
    sentences,
  };
}
