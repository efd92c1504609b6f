import { SemroleError } from '@semrole/core';
import { CATALOGUE, findDataset, requireDataset } from './catalogue.js';
import type { CorpusSource, DatasetInfo } from './dataset.js';
import { dataRoot, locate, requirePresent, type RootOptions } from './storage.js';

export interface DatasetStatus extends DatasetInfo {
  present: boolean;
  /** Its names for `resolveCorpus`. */
  splits: string[];
  path?: string;
}

export interface ResolvedCorpus extends CorpusSource {
  /** The path of the corpus's frames, for `readLexicon`, if they have been fetched. */
  lexicon?: string;
}

/** The catalogue, with what is present under the data root. */
export function listDatasets(options: RootOptions = {}): DatasetStatus[] {
  return CATALOGUE.map((dataset) => {
    const path = locate(dataset, dataRoot(options));
    return {
      ...dataset.info,
      present: path !== undefined,
      splits: Object.keys(dataset.splits).map((split) => `${dataset.info.name}:${split}`),
      ...(path && { path }),
    };
  });
}

/** The path of a fetched lexicon, or of the vectors or clusters. */
export function resolveResource(name: string, options: RootOptions = {}): string {
  return requirePresent(requireDataset(name), dataRoot(options));
}

function parseName(name: string): { datasetName: string; split: string } {
  const [datasetName, ...rest] = name.split(':');
  return { datasetName, split: rest.join(':').toLowerCase() };
}

/** Whether a corpus argument is meant as `dataset:split`, and not as a path. */
export function isNamedCorpus(name: string): boolean {
  return name.includes(':') && findDataset(parseName(name).datasetName) !== undefined;
}

/** Turns a name such as `ewt:dev` into the arguments of `readCorpus`. */
export function resolveCorpus(name: string, options: RootOptions = {}): ResolvedCorpus {
  const { datasetName, split } = parseName(name);
  const { info, splits, lexicon: lexiconName } = requireDataset(datasetName);
  if (!Object.hasOwn(splits, split)) {
    const names = Object.keys(splits).map((known) => `${info.name}:${known}`);
    const remedy = names.length > 0 ? `use ${names.join(', ')}` : `${info.name} holds no sentences`;
    throw new SemroleError('BAD_OPTION', `there is no corpus "${name}"`, remedy);
  }
  const source = splits[split](resolveResource(datasetName, options));
  const lexicon = lexiconName && locate(requireDataset(lexiconName), dataRoot(options));
  return { ...source, ...(lexicon && { lexicon }) };
}
