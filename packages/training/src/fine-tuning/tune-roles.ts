import { runEpochs } from '@semrole/core';
import { rolesNotListed } from '@semrole/pipeline/internal';
import { epochEvents, type TrainingListener } from '../training/events.js';
import type { TaskCorpus, TaskSummary } from '../training/prepare-task.js';
import { taskScorer } from '../training/tuning.js';
import type { FineTuningData } from './data.js';
import type { Draft } from './draft.js';
import { grow } from './grow.js';
import { widenToSpans } from './head-words.js';
import { roleF1 } from './measures.js';
import type { Schedule } from './options.js';
import type { FineTuningReport } from './report.js';
import { RoleTrainer } from './role-trainer.js';
import { goldPropositions } from './sentences.js';
import type { TunedPart } from './tune-predicates.js';

type TunedRoles = TunedPart & Pick<FineTuningReport, 'newRoles' | 'history' | 'keptEpoch'>;

function summaryOf(
  { counts }: RoleTrainer,
  { task: { lexicon } }: Draft,
  { task, overLong }: TaskCorpus,
  { train }: FineTuningData,
): TaskSummary {
  const propositions = train.flatMap(goldPropositions);
  return {
    ...counts,
    sentences: train.length,
    overLong,
    undefinedFrames: propositions.filter(({ frame }) => lexicon && !lexicon.frame(frame)).length,
    unlistedRoles: propositions.flatMap((each) => rolesNotListed(each, task, lexicon)).length,
  };
}

/** Adds the new roles, and trains until dev stops gaining. */
export function tuneRoles(
  start: Draft,
  corpus: TaskCorpus,
  data: FineTuningData,
  schedule: Schedule,
  onEvent?: TrainingListener,
): TunedRoles {
  const { epochs, patience } = schedule;
  const isSameKind = corpus.task === start.entry.settings.task;
  const train = isSameKind ? data.train : widenToSpans(data.train, start.task);
  const { grown, plan } = grow(start, corpus.data, train);
  const trainer = new RoleTrainer(grown, train, schedule);
  onEvent?.({
    type: 'prepared',
    task: start.entry.settings.name,
    summary: summaryOf(trainer, grown, corpus, data),
  });
  const settings = { ...grown.entry.settings, task: corpus.task };
  const newScorer = taskScorer({
    entry: { ...grown.entry, settings },
    tensors: grown.tensors,
    dev: [],
  });
  const meritOf = ({ task }: Draft): number => roleF1(data.dev, task, newScorer());

  const { learner } = trainer;
  const { onShare, ...listeners } = epochEvents(0, epochs, onEvent);
  const startScore = meritOf(grown);
  const { kept, ...run } = runEpochs({
    ...{ ...listeners, epochs, patience, startScore, tiesAreGains: true },
    trainEpoch(epoch) {
      const loss = trainer.trainEpoch(epoch, (share) => onShare(epoch, share));
      const tensors = learner.toTensors();
      return { loss, score: meritOf(learner.draftOf(tensors)), keep: () => tensors };
    },
  });
  onShare(epochs, 1);
  const [before, after] = [meritOf(start), run.history[run.keptEpoch - 1]?.devF1 ?? startScore];
  if (after < before)
    return { ...run, draft: start, before, after: before, newRoles: [], keptEpoch: 0 };
  const draft = run.keptEpoch > 0 ? learner.draftOf(kept, run) : grown;
  const newRoles = plan.added.map(({ name, source, isHeir }) => ({
    name,
    source,
    replaces: isHeir,
  }));
  return { ...run, draft, before, after, newRoles };
}
