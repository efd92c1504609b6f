import { checksum, jsonTensor, runEpochs, type Checkpoint } from '@semrole/core';
import { fingerprint } from '../training/corpus.js';
import { epochEvents, type TrainingListener } from '../training/events.js';
import { summaryOf, type TaskCorpus } from '../training/prepare-task.js';
import { taskScorer } from '../training/tuning.js';
import type { FineTuningData } from './data.js';
import type { Draft } from './draft.js';
import { grow } from './grow.js';
import { widenToSpans } from './head-words.js';
import { roleF1 } from './measures.js';
import type { Schedule } from './options.js';
import type { FineTuningReport } from './report.js';
import { RoleTrainer } from './role-trainer.js';
import { goldPropositions, sentencesOf } from './sentences.js';
import type { TunedPart } from './tune-predicates.js';

type TunedRoles = TunedPart & Pick<FineTuningReport, 'newRoles' | 'history' | 'keptEpoch'>;

/** Adds the new roles, and trains until dev stops gaining. */
export function tuneRoles(
  start: Draft,
  corpus: TaskCorpus,
  data: FineTuningData,
  schedule: Schedule,
  { onEvent, checkpoint }: { onEvent?: TrainingListener; checkpoint?: Checkpoint },
): TunedRoles {
  const { epochs, patience } = schedule;
  const isSameKind = corpus.task === start.entry.settings.task;
  const train = isSameKind ? data.train : widenToSpans(data.train, start.task);
  const { grown, plan } = grow(start, corpus.data, train);
  const trainer = new RoleTrainer(grown, train, schedule);
  onEvent?.({
    type: 'prepared',
    task: start.entry.settings.name,
    summary: summaryOf(
      { ...corpus, train: sentencesOf(train), dev: sentencesOf(data.dev) },
      trainer.problems,
      trainer.counts,
      { propositions: train.flatMap(goldPropositions), lexicon: grown.task.lexicon },
    ),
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
    saving: checkpoint && {
      checkpoint,
      run: checksum({
        identity: jsonTensor([
          start.model.id,
          schedule,
          settings,
          fingerprint(corpus.train),
          fingerprint(corpus.dev),
        ]),
      }),
      state: learner.state,
      restore: learner.restore,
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
