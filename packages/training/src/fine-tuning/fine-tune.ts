import { SemroleError } from '@semrole/core';
import type { Model } from '@semrole/pipeline';
import { checkParserLanguage } from '@semrole/pipeline/internal';
import { isSameLanguage } from '@semrole/syntax';
import { fingerprint, propositionsOf } from '../training/corpus.js';
import type { TaskData } from '../training/options.js';
import { prepareData } from './data.js';
import { frameAccuracy, predicateF1 } from './measures.js';
import { refuseSettled, scheduleOf, type FineTuneOptions, type Schedule } from './options.js';
import type { BeforeAndAfter, FineTuningReport } from './report.js';
import { chooseStart } from './start.js';
import { tunePart } from './tune-predicates.js';
import { tuneRoles } from './tune-roles.js';

function fineTuneTask(
  init: Model,
  given: TaskData,
  schedule: Schedule,
  options: FineTuneOptions,
): Model {
  const { onEvent } = options;
  const { seed } = schedule;
  const { start, corpus } = chooseStart(init, given);
  const { name } = start.entry.settings;
  const parser = init.parser ?? options.parser;
  const data = prepareData(corpus, start.task, { parser, seed }, (share) =>
    onEvent?.({ type: 'preparing', share }),
  );
  const { train, dev, measuredOn } = data;

  const roles = tuneRoles(start, corpus, data, schedule, onEvent);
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
  const namesFrames = propositionsOf(dev.map(({ sentence }) => sentence)).some(
    ({ frame }) => frame !== undefined,
  );
  const report: FineTuningReport = {
    measuredOn,
    sentences: dev.length,
    roles: figuresOf(roles),
    frames: namesFrames ? figuresOf(frames) : undefined,
    predicates: figuresOf(predicates),
    unchanged: steps.filter(([, from, to]) => from === to.draft).map(([part]) => part),
    newRoles: roles.newRoles,
    history: roles.history,
    keptEpoch: roles.keptEpoch,
  };
  onEvent?.({ type: 'fine-tuned', task: name, report });
  const [learnt, measured] = [train, dev].map((all) =>
    fingerprint(all.map(({ sentence }) => sentence)),
  );
  const entry = { ...predicates.draft.entry, startedFrom: init.id, train: learnt, dev: measured };
  return predicates.draft.with({ entry }).model;
}

/**
 * Trains `init` further on each task's data, with its encoder frozen. Roles, frames and predicates each
 * stay as they were unless they do at least as well on dev. The first task given becomes the model's first.
 */
export function fineTune(
  init: Model,
  tasks: TaskData | readonly TaskData[],
  options: FineTuneOptions = {},
): Model {
  const all = [tasks].flat();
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
  return all.reduceRight((model, data) => fineTuneTask(model, data, schedule, options), init);
}
