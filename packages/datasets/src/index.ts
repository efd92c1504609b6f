export type { CorpusSource, DatasetInfo, Progress } from './dataset.js';
export { fetchDataset, type FetchOptions, type FetchResult } from './fetch.js';
export {
  isNamedCorpus,
  listDatasets,
  resolveCorpus,
  resolveResource,
  type DatasetStatus,
  type ResolvedCorpus,
} from './resolve.js';
export { dataRoot, type RootOptions } from './storage.js';
