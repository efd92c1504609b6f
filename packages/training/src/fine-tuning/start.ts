import { SemroleError, type Sentence } from '@semrole/core';
import type { Model, TaskModel } from '@semrole/pipeline';
import { belongsTo, schemeOf } from '@semrole/pipeline/internal';
import type { Task } from '@semrole/span-candidates';
import { bestBy } from '../collections.js';
import { annotatedSentences, inferTask, propositionsOf } from '../training/corpus.js';
import type { TaskCorpus } from '../training/prepare-task.js';
import { readTask } from '../training/prepare.js';
import { Draft } from './draft.js';

function mismatch(problem: string, remedy: string): SemroleError {
  return new SemroleError('MODEL_MISMATCH', problem, `${remedy}, or train without \`init\``);
}

/** Data that names no scheme belongs to the task that knows most of its frames. */
function kindOf(sentences: readonly Sentence[], tasks: readonly TaskModel[]): Task {
  const inferred = inferTask(sentences);
  const propositions = propositionsOf(sentences);
  const owner = bestBy(
    tasks,
    (task) => propositions.filter((each) => belongsTo(each, task, tasks)).length,
  );
  const { task } = owner.settings;
  if (
    inferred === 'framenet' ||
    (task === 'framenet' && propositions.every(({ scheme }) => scheme !== 'propbank'))
  )
    return 'framenet';
  return task === 'heads' ? task : inferred;
}

/** A task of spans can learn from head words, but not the other way round. */
function canLearn({ settings: { task } }: TaskModel, kind: Task): boolean {
  return task === 'spans' && kind === 'heads';
}

/** The task that is named, or else the first that fits the data; and the data, checked. */
export function chooseStart(
  model: Model,
  data: TaskCorpus['data'],
): { start: Draft; corpus: TaskCorpus } {
  const named = model.tasks.filter(
    ({ settings }) => settings.name.toLowerCase() === data.name?.toLowerCase(),
  );
  const offered = named.length > 0 ? named : model.tasks;
  if (offered.length === 0) throw mismatch('the model to start from has no task', 'give another');
  const kind = data.task ?? kindOf(annotatedSentences(data.train).sentences, offered);
  const task =
    offered.find(({ settings }) => settings.task === kind) ??
    offered.find((each) => canLearn(each, kind));
  if (!task) {
    const kinds = offered
      .map(({ settings }) => `"${settings.name}" (${settings.task})`)
      .join(' and ');
    throw mismatch(
      `the data is for a ${kind} task, which cannot start from ${kinds}`,
      `start from a ${schemeOf(kind)} task of that kind`,
    );
  }
  const corpus = readTask(
    { ...data, task: kind, lexicon: data.lexicon ?? task.lexicon },
    task.settings.roles,
  );
  if (!propositionsOf(corpus.train).some((each) => each.arguments?.length)) {
    const remedy = 'give records with "tokens", and "propositions" that have "arguments"';
    throw new SemroleError('MISSING_LAYER', `the training data has no ${kind} arguments`, remedy);
  }
  return { start: Draft.of(model, task), corpus: { ...corpus, data } };
}

/**
 * The name of the fine-tuned task if the model is to keep its start too: when the user names a new
 * task, and else when it has lost roles. Naming the start's task replaces it in any case.
 */
export function nameOfCopy(
  model: Model,
  start: Draft,
  tuned: Draft,
  asked?: string,
): string | undefined {
  const isFree = (name: string): boolean =>
    model.tasks.every(({ settings }) => settings.name.toLowerCase() !== name.toLowerCase());
  if (asked !== undefined) return isFree(asked) ? asked : undefined;
  const kept = new Set(tuned.entry.settings.roles);
  if (start.entry.settings.roles.every((role) => kept.has(role))) return undefined;
  return ['own', ...model.tasks.map((_, at) => `own-${at + 2}`)].find(isFree);
}
