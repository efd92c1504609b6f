import {
  ClusterTable,
  nestTensors,
  SemroleError,
  WordVectors,
  type Sentence,
  type Tensors,
} from '@semrole/core';
import { discardLayers, needsParser, type Layer } from '@semrole/pipeline';
import { frameVectors, schemeOf } from '@semrole/pipeline/internal';
import type { Parser } from '@semrole/syntax';
import { readerOf, resolveMarks } from '../marks/resolve.js';
import { annotatedSentences, forTask, inferTask, isAnnotatedFor, requireTrees } from './corpus.js';
import { prepareLanguage } from './language.js';
import type { TrainingResources, TaskData } from './options.js';
import { prepareTask, type PreparedTask, type TaskCorpus } from './prepare-task.js';
import { checkRoleNames } from './role-names.js';

/** Frame identification keeps this many of the commonest vectors, when no parser brings its own. */
const STORED_VECTORS = 50_000;

/** All that comes before the experts, as plain data that threads and files can carry. */
export interface PreparedTraining {
  tasks: PreparedTask[];
  /** The parser, language, clusters and vectors, as the model will store them. */
  shared: Tensors;
  /** Where word rows start. */
  vectors?: Pick<WordVectors, 'words' | 'dimensions' | 'values'>;
}

/** The data with its character offsets turned into tokens. */
export function tokenised(
  data: TaskData,
  parser?: Parser,
  known?: readonly string[],
): TaskCorpus['data'] {
  const { corpora, report } = resolveMarks([data.train, data.dev ?? []], readerOf(parser, known));
  return { ...data, train: corpora[0], dev: corpora[1], marks: report };
}

/** `known` are the roles of a model that is trained further. */
export function readTask(data: TaskCorpus['data'], known?: readonly string[]): TaskCorpus {
  const [train, dev] = [data.train, data.dev ?? []].map(annotatedSentences);
  const task = data.task ?? inferTask(train.sentences);
  const scheme = schemeOf(task);
  if (data.lexicon ? data.lexicon.scheme !== scheme : scheme === 'framenet') {
    const problem = `the ${task} task needs a ${scheme} lexicon`;
    throw new SemroleError('MISSING_DATA', problem, 'give its frame files as `lexicon`');
  }
  checkRoleNames([...train.sentences, ...dev.sentences], { lexicon: data.lexicon, roles: known });
  const discarded: Layer[] = data.predictTrees ? ['trees'] : [];
  const select = (sentences: Sentence[]): Sentence[] =>
    sentences
      .filter((sentence) => isAnnotatedFor(sentence, task))
      .map((sentence) => discardLayers(forTask(sentence, task), discarded) as Sentence);
  return {
    data,
    task,
    train: select(train.sentences),
    dev: select(dev.sentences),
    overLong: train.overLong + dev.overLong,
  };
}

function storedVectors({ words, dimensions, values }: WordVectors): Tensors {
  const kept = words.slice(0, STORED_VECTORS);
  return new WordVectors(
    kept,
    dimensions,
    values.subarray(0, kept.length * dimensions),
  ).toTensors();
}

/**
 * Checks and parses the corpora, trains predicate detection and frame identification, and finds
 * every training predicate's candidates and features. `onProgress` gets the share that is done.
 */
export function prepareTraining(
  tasks: readonly TaskData[],
  resources: TrainingResources = {},
  onProgress?: (share: number) => void,
): PreparedTraining {
  const corpora = tasks.map((data) => readTask(tokenised(data, resources.parser)));
  const sentences = corpora.flatMap(({ train, dev }) => [...train, ...dev]);
  const trained = corpora.flatMap(({ train }) => train);
  const { language, tensors: languageTensors } = prepareLanguage(trained, resources);
  // An English model can borrow the bundled parser for raw text.
  const keepsParser = language.tag !== 'en' || sentences.some(needsParser);
  const parser = keepsParser ? resources.parser : undefined;
  requireTrees(sentences, parser);
  const { vectors, seed } = resources;
  const clusters = resources.clusters && ClusterTable.fromClusters(resources.clusters);
  // Frame identification trains on the vectors just as they will be stored.
  const stored = vectors && !parser?.encoder.hasWordTable ? storedVectors(vectors) : undefined;
  const lookup = frameVectors(parser, stored && WordVectors.fromTensors(stored));
  return {
    tasks: corpora.map((corpus, index) =>
      prepareTask(corpus, { language, parser, clusters, vectors: lookup, seed }, (share) =>
        onProgress?.((index + share) / corpora.length),
      ),
    ),
    shared: {
      ...languageTensors,
      ...nestTensors('parser', parser?.toTensors() ?? {}),
      ...nestTensors('clusters', clusters?.toTensors() ?? {}),
      ...nestTensors('vectors', stored ?? {}),
    },
    vectors: vectors && {
      words: vectors.words,
      dimensions: vectors.dimensions,
      values: vectors.values,
    },
  };
}
