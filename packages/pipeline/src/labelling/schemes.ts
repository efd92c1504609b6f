import { SemroleError, type Proposition, type Sentence } from '@semrole/core';
import type { TaskModel } from '../model/task-model.js';
import type { LabelOptions } from './options.js';

/** The model's first task of each scheme that is asked for. */
export function chooseTasks(
  tasks: readonly TaskModel[],
  choice: LabelOptions['scheme'] = tasks[0].scheme,
): TaskModel[] {
  return (choice === 'both' ? ['propbank', 'framenet'] : [choice]).map((scheme) => {
    const task = tasks.find((each) => each.scheme === scheme);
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
