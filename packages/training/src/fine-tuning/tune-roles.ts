import type { EpochReport } from '@semrole/pipeline';
import { rolesNotListed } from '@semrole/pipeline/internal';
import type { TrainingListener } from '../training/events.js';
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

/** Adds the new roles, and trains until dev stops gaining. Of epochs that tie there, the later has learnt more. */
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

  const history: EpochReport[] = [];
  let best = { draft: grown, after: meritOf(grown), keptEpoch: 0 };
  for (let epoch = 1; epoch <= Math.min(epochs, best.keptEpoch + patience); epoch++) {
    const loss = trainer.trainEpoch(epoch, (share) =>
      onEvent?.({ type: 'training', expert: 0, share: (epoch - 1 + share) / epochs }),
    );
    const draft = trainer.snapshot([...history, { epoch, loss }]);
    const devF1 = meritOf(draft);
    history.push({ epoch, loss, devF1 });
    onEvent?.({ type: 'epoch', expert: 0, epoch, loss, devF1 });
    if (devF1 >= best.after) best = { draft, after: devF1, keptEpoch: epoch };
  }
  onEvent?.({ type: 'training', expert: 0, share: 1 });
  const before = meritOf(start);
  if (best.after < before)
    return { draft: start, before, after: before, newRoles: [], history, keptEpoch: 0 };
  const newRoles = plan.added.map(({ name, source, isHeir }) => ({
    name,
    source,
    replaces: isHeir,
  }));
  return { ...best, before, newRoles, history };
}
