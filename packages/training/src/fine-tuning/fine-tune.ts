import { SemroleError, type Checkpoint } from '@semrole/core';
import type { Model } from '@semrole/pipeline';
import { checkParserLanguage } from '@semrole/pipeline/internal';
import { isSameLanguage } from '@semrole/syntax';
import { countSeen, fingerprint, propositionsOf } from '../training/corpus.js';
import { checkTrainOptions } from '../training/option-rules.js';
import type { TaskData } from '../training/options.js';
import { tokenised } from '../training/prepare.js';
import { prepareData } from './data.js';
import { frameAccuracy, predicateF1 } from './measures.js';
import { refuseSettled, scheduleOf, type FineTuneOptions, type Schedule } from './options.js';
import type { BeforeAndAfter, FineTuningReport } from './report.js';
import { sentencesOf } from './sentences.js';
import { chooseStart, nameOfCopy } from './start.js';
import { tunePart } from './tune-predicates.js';
import { tuneRoles } from './tune-roles.js';

function fineTuneTask(
  init: Model,
  given: TaskData,
  schedule: Schedule,
  options: FineTuneOptions,
  checkpoint?: Checkpoint,
): Model {
  const { onEvent } = options;
  const { seed } = schedule;
  const parser = init.parser ?? options.parser;
  const { start, corpus } = chooseStart(
    init,
    tokenised(given, parser, init.tasks[0]?.settings.roles),
  );
  const data = prepareData(corpus, start.task, { parser, seed }, (share) =>
    onEvent?.({ type: 'preparing', share }),
  );
  const { train, dev, measuredOn } = data;

  const roles = tuneRoles(start, corpus, data, schedule, { onEvent, checkpoint });
  const frames = tunePart(roles.draft, 'frames', train, {
    seed,
    meritOf: ({ task }) => frameAccuracy(dev, task),
  });
  const predicates = tunePart(frames.draft, 'detector', train, {
    seed,
    meritOf: ({ task }) => predicateF1(dev, task, start.task),
  });

  const steps = [
    ['roles', start, roles],
    ['frames', roles.draft, frames],
    ['predicates', frames.draft, predicates],
  ] as const;
  const figuresOf = ({ before, after }: BeforeAndAfter): BeforeAndAfter => ({ before, after });
  const [learnt, measured] = [train, dev].map(sentencesOf);
  const namesFrames = propositionsOf(measured).some(({ frame }) => frame !== undefined);
  const copyName = nameOfCopy(init, start, predicates.draft, given.name);
  const tuned =
    copyName === undefined ? predicates.draft : predicates.draft.beside(start, copyName);
  const report: FineTuningReport = {
    measuredOn,
    sentences: dev.length,
    seen: countSeen(measured, learnt),
    keptTask: copyName && start.entry.settings.name,
    roles: figuresOf(roles),
    frames: namesFrames ? figuresOf(frames) : undefined,
    predicates: figuresOf(predicates),
    unchanged: steps.filter(([, from, to]) => from === to.draft).map(([part]) => part),
    newRoles: roles.newRoles,
    history: roles.history,
    keptEpoch: roles.keptEpoch,
  };
  onEvent?.({ type: 'fine-tuned', task: tuned.entry.settings.name, report });
  const origin = {
    startedFrom: init.id,
    train: fingerprint(corpus.train),
    dev: fingerprint(measured),
  };
  return tuned.with({ entry: { ...tuned.entry, ...origin } }).model;
}

/**
 * Trains `init` further on each task's data, with its encoder frozen. Roles, frames and predicates each
 * stay as they were unless they do at least as well on dev. The first task given becomes the model's first.
 */
export function fineTune(
  init: Model,
  tasks: TaskData | readonly TaskData[],
  options: FineTuneOptions = {},
  checkpoints: readonly (Checkpoint | undefined)[] = [],
): Model {
  const all = [tasks].flat();
  checkTrainOptions(options, all);
  [options, ...all].forEach(refuseSettled);
  const schedule = scheduleOf(options);
  const { tag } = init.language;
  if (options.language !== undefined && !isSameLanguage(options.language, tag)) {
    const problem = `the model to start from is for the language "${tag}", not "${options.language}"`;
    throw new SemroleError(
      'MODEL_MISMATCH',
      problem,
      'start from another, or train without `init`',
    );
  }
  if (options.parser) checkParserLanguage(options.parser, tag);
  return all.reduceRight(
    (model, data, at) => fineTuneTask(model, data, schedule, options, checkpoints[at]),
    init,
  );
}
