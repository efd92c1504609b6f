import { SemroleError, type RecordInput, type Sentence } from '@semrole/core';
import {
  discardLayers,
  encode,
  findPredicates,
  identifyFrames,
  Model,
  parse,
  propose,
  type Layer,
  type ProposedProblem,
  type TaskModel,
} from '@semrole/pipeline';
import { batches, checkGivenTrees, checkParserLanguage } from '@semrole/pipeline/internal';
import type { Parser } from '@semrole/syntax';
import { readerOf, resolveMarks } from '../marks/resolve.js';
import type { DevSentence } from './dev-set.js';
import { annotatedSentences, fingerprint, forTask, requireTrees } from './corpus.js';
import { tuneDecoding } from './tuning.js';

/** How the dev set is labelled while the model is fitted to it. */
export interface RetuneOptions {
  /** Layers of the dev set to predict, so that the fit is to the way the model will be used. */
  predict?: readonly Exclude<Layer, 'tokens'>[];
  /** For dev sentences without trees, if the model has no parser. */
  parser?: Parser;
}

function proposeOnDev(
  task: TaskModel,
  gold: Sentence[],
  { predict = [], parser }: RetuneOptions,
): DevSentence<ProposedProblem>[] {
  return [...batches(gold, ({ tokens }) => tokens.length)].flatMap((batch) => {
    const inputs = batch.map((sentence) => discardLayers(sentence, predict) as Sentence);
    requireTrees(inputs, parser);
    checkGivenTrees(inputs, task.settings);
    const parsed = parse(
      encode(inputs, parser?.encoder, { forTreesOnly: !task.readsStates }),
      parser?.heads,
    );
    const framed = identifyFrames(findPredicates(parsed, task), task, { auxiliaries: true });
    return propose(framed, task).map(({ propositions, problems }, index) => ({
      gold: batch[index],
      propositions,
      problems,
    }));
  });
}

/** The model with its weights, null bias and temperature fitted on `dev`, for each task in it. */
export function retune(
  model: Model,
  dev: readonly RecordInput[],
  options: RetuneOptions = {},
): Model {
  const parser = model.parser ?? options.parser;
  if (parser) checkParserLanguage(parser, model.language.tag);
  const parts = model.parts();
  const { sentences } = annotatedSentences(
    resolveMarks([dev], readerOf(parser, model.tasks[0]?.settings.roles)).corpora[0],
  );
  const tasks = parts.tasks.map(({ entry, tensors }, index) => {
    const task = model.tasks[index];
    const gold = sentences.map((sentence) => forTask(sentence, task.settings.task));
    if (!gold.some(({ propositions }) => propositions?.length)) return { entry, tensors };
    const proposed = proposeOnDev(task, gold, { ...options, parser });
    const decoding = tuneDecoding<ProposedProblem>({ entry, tensors, dev: proposed }, task.scorers);
    return { entry: { ...entry, decoding, dev: fingerprint(gold) }, tensors };
  });
  if (tasks.every(({ entry }, index) => entry === parts.tasks[index].entry)) {
    const problem = "the dev set has no propositions of the model's schemes";
    throw new SemroleError('MISSING_LAYER', problem, 'give a gold corpus');
  }
  return Model.fromParts({ ...parts, tasks });
}
