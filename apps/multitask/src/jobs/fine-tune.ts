import { Random } from '@semrole/core';
import { Parser } from '@semrole/syntax';
import type { FineTuningReport, TaskData, TrainingEvent } from '@semrole/training';
import { trainModel } from '@semrole/training/node';
import type { TaskRecipe } from '../experiment/load.js';
import { readParserTensors } from '../experiment/parser-file.js';
import type { FineTuneJob, OnNote, Results } from './job.js';
import { readCorpora, readLexicons } from './read-corpora.js';
import type { Store } from './store.js';
import { describeEpoch, unlessDiverged } from './train.js';

async function readRecipe(recipe: TaskRecipe, share: number, seed: number): Promise<TaskData> {
  const { name, task, coreRoles, dev, lexicon, parser } = recipe;
  const all = await readCorpora(recipe.train, {});
  return {
    ...{ name, task, coreRoles, predictTrees: parser !== undefined },
    train:
      share === 1 ? all : new Random(seed).shuffle(all).slice(0, Math.round(share * all.length)),
    dev: await readCorpora(dev ? [dev] : [], {}),
    lexicon: await readLexicons(lexicon, {}),
  };
}

/** Stores a whole model, where other training jobs store an expert. */
export async function fineTune(
  job: FineTuneJob,
  store: Store,
  onNote: OnNote,
): Promise<Results['train']> {
  const { init, recipes, options } = job;
  const { seed, rate, epochs, shares = [] } = options;
  const tasks = await Promise.all(
    recipes.map((recipe, index) => readRecipe(recipe, shares[index], seed)),
  );
  const [{ parser, language }] = recipes;
  // The task that is scored is trained last.
  let latest: Pick<FineTuningReport, 'history' | 'keptEpoch'> = { history: [], keptEpoch: 0 };
  const onEvent = (event: TrainingEvent): void => {
    if (event.type === 'epoch') onNote(describeEpoch(event));
    if (event.type === 'fine-tuned') latest = event.report;
  };
  return unlessDiverged(onNote, async () => {
    const model = await trainModel(tasks, {
      ...{ init: init.path, seed, rate, epochs, patience: job.patience, language, onEvent },
      parser: parser && Parser.fromTensors(readParserTensors(parser)),
    });
    await store.writeModel(job.id, model);
    return { options, history: latest.history, keptEpoch: latest.keptEpoch };
  });
}
