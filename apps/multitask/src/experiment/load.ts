import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { SemroleError } from '@semrole/core';
import { findExperiment } from '../bundled-experiments.js';
import { JsonSource } from './json-source.js';
import { parseSettings, type Settings } from './parse.js';
import { DEV, type TaskEntry } from './schema.js';
import { SourceFinder, type Corpus, type ParserSource, type Source } from './sources.js';

/** All that decides a task's training examples. */
export interface TaskRecipe extends Omit<
  TaskEntry,
  'train' | 'lexicon' | 'predict' | 'frameModel'
> {
  name: string;
  train: Corpus[];
  /** Only a task that is scored has one. */
  dev?: Corpus;
  /** A single one is no list, so that its jobs keep the ids that they always had. */
  lexicon?: Source | Source[];
  language?: string;
  vectors?: Source;
  clusters?: Source;
  /** Present when trees are predicted. */
  parser?: ParserSource;
}

/** An experiment file, checked, with its data found. */
export interface Experiment {
  name: string;
  settings: Settings;
  recipes: Record<string, TaskRecipe>;
  /** The model that a system starts from, for each that does. */
  inits: Map<string, Source>;
  /** The sets to score: dev first, and then the test sets unless they are to be left alone. */
  sets: Map<string, Corpus>;
}

export interface LoadOptions {
  /** Leaves the test sets unopened. */
  devOnly?: boolean;
  /** In place of the file's `experts`. */
  experts?: number;
  /** Stands in for the bundled parser. */
  defaultParser?: ParserSource;
}

async function readSource(file: string): Promise<JsonSource> {
  const bytes = await readFile(file).catch((error: Error) => {
    const problem = `it cannot be read (${error.message.split(',')[0]})`;
    throw new SemroleError('BAD_FILE', problem, 'give the path of a JSON file', { file });
  });
  return new JsonSource(file, new TextDecoder().decode(bytes));
}

async function findRecipes(
  json: JsonSource,
  finder: SourceFinder,
  settings: Settings,
  dev: Corpus,
): Promise<Record<string, TaskRecipe>> {
  const systems = Object.values(settings.systems);
  const vectors = await finder.resource(['vectors'], settings.vectors);
  const clusters = await finder.resource(['clusters'], settings.clusters);
  const recipes: Record<string, TaskRecipe> = {};
  let parser: ParserSource | undefined;
  for (const name of new Set(systems.flatMap(({ tasks }) => tasks))) {
    const place = ['tasks', name];
    const entry = settings.tasks[name];
    const { task, features, secondChoices, tagger, noisyParses, coreRoles } = entry;
    const train: Corpus[] = [];
    for (const [index, corpus] of entry.train.entries()) {
      train.push(await finder.corpus([...place, 'train', index], corpus));
    }
    const lexicon = await finder.lexicon([...place, 'lexicon'], entry);
    const isNew = systems.some(({ tasks, init }) => tasks.includes(name) && init === undefined);
    if (task === 'framenet' && !lexicon && isNew) {
      throw json.fault(place, `the task "${name}" has no lexicon`, 'give its frames as "lexicon"');
    }
    recipes[name] = {
      ...{ name, task, features, secondChoices, tagger, noisyParses, coreRoles },
      ...{ train, lexicon, vectors, clusters, language: settings.language },
      ...(systems.some(({ tasks }) => tasks[0] === name) && { dev }),
      ...(entry.predict.includes('trees') && {
        parser: (parser ??= await finder.parser(settings.syntax)),
      }),
    };
  }
  return recipes;
}

/** `nameOrPath` is a file, or the name of an experiment that comes with the package. */
export async function loadExperiment(
  nameOrPath: string,
  { devOnly = false, experts, defaultParser }: LoadOptions = {},
): Promise<Experiment> {
  const json = await readSource(findExperiment(nameOrPath));
  const settings = parseSettings(json, experts);
  const finder = new SourceFinder(json, defaultParser);
  const dev = await finder.corpus([DEV], settings.dev);
  const recipes = await findRecipes(json, finder, settings, dev);
  const inits = new Map<string, Source>();
  for (const [name, { init }] of Object.entries(settings.systems)) {
    const place = init === settings.init ? ['init'] : ['systems', name, 'init'];
    if (init !== undefined) inits.set(name, await finder.model(place, init));
  }
  const sets = new Map([[DEV, dev]]);
  for (const [name, corpus] of devOnly ? [] : Object.entries(settings.tests)) {
    sets.set(name, await finder.corpus(['tests', name], corpus));
  }
  return { name: basename(json.file).replace(/\.jsonc?$/i, ''), settings, recipes, inits, sets };
}
