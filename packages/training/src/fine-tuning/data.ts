import type { Sentence } from '@semrole/core';
import type { TaskModel } from '@semrole/pipeline';
import type { Parser } from '@semrole/syntax';
import { hasNoRoles, isPartial, propositionsOf } from '../training/corpus.js';
import type { TaskCorpus } from '../training/prepare-task.js';
import { rolesOf } from '../training/task-settings.js';
import { holdBack } from './held-back.js';
import type { FineTuningReport } from './report.js';
import { analyse, type AnalysedSentence } from './sentences.js';

export interface FineTuningData {
  train: AnalysedSentence[];
  dev: AnalysedSentence[];
  measuredOn: FineTuningReport['measuredOn'];
}

function hasArguments(sentences: readonly Sentence[]): boolean {
  return propositionsOf(sentences).some((each) => each.arguments?.length);
}

/** The sentences to learn from and those to measure on, encoded and parsed. */
export function prepareData(
  corpus: TaskCorpus,
  start: TaskModel,
  { parser, seed }: { parser?: Parser; seed: number },
  onProgress: (share: number) => void,
): FineTuningData {
  // Data with PropBank's or FrameNet's roles often marks only the predicates of interest, and does not say so.
  const hasOwnRoles =
    start.scheme !== 'framenet' &&
    !rolesOf(propositionsOf(corpus.train)).some((role) => role.startsWith('ARG'));
  const isComplete = (sentence: Sentence): boolean =>
    hasNoRoles(sentence) || (hasOwnRoles && !isPartial(sentence));
  let done = 0;
  const analysed = (sentences: readonly Sentence[]): AnalysedSentence[] =>
    analyse(sentences, start, { kind: corpus.task, parser, isComplete }, (count) =>
      onProgress((done += count) / (corpus.train.length + corpus.dev.length)),
    );
  if (hasArguments(corpus.dev))
    return { train: analysed(corpus.train), dev: analysed(corpus.dev), measuredOn: 'dev' };
  const { train, dev } = holdBack(corpus.train, start, seed);
  if (hasArguments(train) && hasArguments(dev))
    return { train: analysed(train), dev: analysed(dev), measuredOn: 'held-back' };
  const all = analysed(corpus.train);
  return { train: all, dev: all, measuredOn: 'training' };
}
