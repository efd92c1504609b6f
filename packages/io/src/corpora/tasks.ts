import { SemroleError, type FrameLexicon, type Scheme, type SentenceRecord } from '@semrole/core';
import { mergeLexicons } from '@semrole/corpus-readers';
import { readLexicon } from '@semrole/corpus-readers/node';
import type { Layer } from '@semrole/pipeline';
import { discardsTrees } from '../job.js';
import { openCorpus, type Corpus, type CorpusOptions } from './corpus.js';
import { marksHeadWords, ownLexicon, readGold, statedScheme, type CorpusListener } from './gold.js';

type Task = 'spans' | 'heads' | 'framenet' | undefined;

/** Each file of trees or words belongs to the corpus in the same position. */
export interface TaskOptions extends Pick<CorpusOptions, 'from' | 'columns' | 'encoding'> {
  task?: Task;
  trees?: string[];
  words?: string[];
  dev?: string[];
  devTrees?: string[];
  devWords?: string[];
  lexicon?: string[];
  predict?: readonly Layer[];
}

export interface TrainingCorpora {
  train: Corpus[];
  dev: Corpus[];
}

export interface LoadedTask {
  task: Task;
  lexicon?: FrameLexicon;
  train: SentenceRecord[];
  dev: SentenceRecord[];
}

interface LoadedCorpus {
  corpus: Corpus;
  records: SentenceRecord[];
  scheme: Scheme;
}

export async function openTrainingCorpora(
  names: readonly string[],
  options: TaskOptions,
  listener: CorpusListener,
): Promise<TrainingCorpora> {
  // The heads of a corpus of spans are read off its own trees.
  const discardTrees = discardsTrees(options) && options.task !== 'heads';
  const { from, columns, encoding } = options;
  const { locate, onDefect } = listener;
  const shared = { from, columns, encoding, locate, onDefect, discardTrees, marks: true };
  const open = (
    corpora: readonly string[],
    trees: string[],
    words: string[],
  ): Promise<Corpus[]> => {
    const spare = trees.at(corpora.length) ?? words.at(corpora.length);
    if (spare !== undefined) {
      const remedy = 'give at most one file of trees and one of words for each corpus';
      throw new SemroleError('BAD_OPTION', 'it belongs to no corpus', remedy, { file: spare });
    }
    return Promise.all(
      corpora.map((name, index) =>
        openCorpus(name, { ...shared, trees: trees[index], words: words[index] }),
      ),
    );
  };
  const { trees = [], words = [], dev = [], devTrees = [], devWords = [] } = options;
  return { train: await open(names, trees, words), dev: await open(dev, devTrees, devWords) };
}

async function load(
  corpora: Corpus[],
  unstated: Scheme,
  listener: CorpusListener,
): Promise<LoadedCorpus[]> {
  const loaded: LoadedCorpus[] = [];
  for (const corpus of corpora) {
    const records = await readGold(corpus, listener);
    loaded.push({ corpus, records, scheme: statedScheme(records) ?? unstated });
  }
  return loaded;
}

function requireTrained(scheme: Scheme, trained: readonly Scheme[], file: string): void {
  if (trained.includes(scheme)) return;
  const problem = `it is ${scheme} data, and no training corpus is`;
  throw new SemroleError('BAD_OPTION', problem, `give ${trained[0]} data`, { file });
}

async function readLexicons(
  paths: readonly string[],
  trained: readonly Scheme[],
  { onDefect }: CorpusListener,
): Promise<Map<Scheme, FrameLexicon>> {
  const lexicons = new Map<Scheme, FrameLexicon>();
  for (const file of paths) {
    const lexicon = await readLexicon(file, { onDefect });
    requireTrained(lexicon.scheme, trained, file);
    const earlier = lexicons.get(lexicon.scheme);
    lexicons.set(lexicon.scheme, earlier ? mergeLexicons([earlier, lexicon]) : lexicon);
  }
  return lexicons;
}

/** Undefined leaves it to the trainer, which tells spans from heads by the arguments. */
function propbankTask(corpora: readonly Corpus[], asked: Task): Task {
  if (asked === 'spans' || asked === 'heads') return asked;
  if (!corpora.some(marksHeadWords)) return undefined;
  if (corpora.every(marksHeadWords)) return 'heads';
  const problem = 'only some of the corpora are in a head-word format';
  throw new SemroleError('BAD_OPTION', problem, 'train on them apart, or set `task` to heads');
}

/** One task for each scheme among the corpora, in their order, with its dev set and lexicon. */
export async function loadTasks(
  corpora: TrainingCorpora,
  { task, lexicon: lexiconPaths = [] }: TaskOptions,
  listener: CorpusListener,
): Promise<LoadedTask[]> {
  const unstated = task === 'framenet' ? 'framenet' : 'propbank';
  const train = await load(corpora.train, unstated, listener);
  const dev = await load(corpora.dev, unstated, listener);
  const schemes = [...new Set(train.map(({ scheme }) => scheme))];
  if (task && !schemes.includes(unstated)) {
    const problem = `the task ${task} needs ${unstated} data, and the corpus is ${schemes[0]} data`;
    throw new SemroleError('BAD_OPTION', problem, 'leave out `task`');
  }
  for (const { scheme, corpus } of dev) requireTrained(scheme, schemes, corpus.name);
  const lexicons = await readLexicons(lexiconPaths, schemes, listener);

  const tasks: LoadedTask[] = [];
  for (const scheme of schemes) {
    const [own, ownDev] = [train, dev].map((all) => all.filter((each) => each.scheme === scheme));
    const sources = own.map(({ corpus }) => corpus);
    let lexicon = lexicons.get(scheme);
    for (const source of sources) lexicon ??= await ownLexicon(source, listener);
    tasks.push({
      task: scheme === 'framenet' ? scheme : propbankTask(sources, task),
      train: own.flatMap(({ records }) => records),
      dev: ownDev.flatMap(({ records }) => records),
      lexicon,
    });
  }
  return tasks;
}
