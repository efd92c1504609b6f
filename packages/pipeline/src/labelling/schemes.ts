import { SemroleError, type Proposition, type Sentence } from '@semrole/core';
import type { TaskModel } from '../model/task-model.js';
import { SCHEMES, type LabelOptions } from './options.js';

function namedTask(tasks: readonly TaskModel[], taskName: string): TaskModel {
  const names = tasks.map(({ settings }) => settings.name);
  const index = names.includes(taskName)
    ? names.indexOf(taskName)
    : names.findIndex((name) => name.toLowerCase() === taskName.toLowerCase());
  if (index >= 0) return tasks[index];
  const problem = `the model has no task named "${taskName}"`;
  throw new SemroleError('BAD_OPTION', problem, `ask for ${names.join(' or ')}`);
}

/** For each scheme that is asked for, the named task if it has that scheme, else the model's first. */
export function chooseTasks(
  tasks: readonly TaskModel[],
  choice: LabelOptions['scheme'],
  taskName?: string,
): TaskModel[] {
  if (tasks.length === 0) {
    throw new SemroleError(
      'BAD_MODEL',
      'the model has no task',
      'give a file that train or ensemble wrote',
    );
  }
  const named = taskName === undefined ? undefined : namedTask(tasks, taskName);
  if (named && choice !== undefined && choice !== 'both' && choice !== named.scheme) {
    const problem = `the task "${taskName}" labels ${named.scheme}, not ${choice}`;
    throw new SemroleError('BAD_OPTION', problem, 'leave out `scheme`');
  }
  const preferred = named ? [named, ...tasks] : tasks;
  return (choice === 'both' ? SCHEMES : [choice ?? preferred[0].scheme]).map((scheme) => {
    const task = preferred.find((each) => each.scheme === scheme);
    if (task) return task;
    const offered = [...new Set(tasks.map((each) => each.scheme))].join(' or ');
    throw new SemroleError(
      'BAD_OPTION',
      `the model does not label ${scheme}`,
      `ask for ${offered}`,
    );
  });
}

/**
 * Whether a given proposition is this task's to complete. One that names no scheme belongs to the
 * task whose lexicon has its frame, else to the first; with no frame either, to every task.
 */
export function belongsTo(
  { scheme, frame }: Proposition,
  task: TaskModel,
  chosen: readonly TaskModel[],
): boolean {
  if (scheme !== undefined) return scheme === task.scheme;
  if (frame === undefined) return true;
  return task === (chosen.find(({ lexicon }) => lexicon?.frame(frame)) ?? chosen[0]);
}

/** The task's given propositions; undefined if the input says nothing of its scheme. */
export function givenPropositions(
  { propositions }: Sentence,
  task: TaskModel,
  chosen: readonly TaskModel[],
): Proposition[] | undefined {
  if (!propositions?.length) return propositions;
  const own = propositions.filter((proposition) => belongsTo(proposition, task, chosen));
  return own.length > 0 ? own : undefined;
}
