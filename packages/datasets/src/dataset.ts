import type { ReadOptions } from '@semrole/corpus-readers/node';

export interface DatasetInfo {
  name: string;
  description: string;
  version: string;
  licence: string;
  credit: string;
}

export interface Progress {
  /** Downloading counts bytes, and unpacking counts files. */
  stage: 'download' | 'unpack' | 'prepare';
  /** The address or file in hand. */
  item: string;
  done: number;
  total?: number;
}

export type OnProgress = (progress: Progress) => void;

export interface Download {
  url: string;
  /** Only where the host serves fixed bytes. GitHub builds its archives anew. */
  published?: { bytes: number; md5: string };
}

/** The files taken from a source: where each is on disk, by its name in the dataset. */
export type Gathered = ReadonlyMap<string, string>;

/** What `readCorpus` takes. */
export interface CorpusSource {
  path: string;
  options: ReadOptions;
}

export interface Dataset {
  info: DatasetInfo;
  downloads: readonly Download[];
  /** What a source must hold, to finish "give ...". */
  needs: string;
  /** The dataset's name for a file of a source, or undefined if it is not needed. */
  select(path: string): string | undefined;
  /** The name to give a single file that the user points at, whatever it is called. */
  loneFile?: string;
  /** `digestOf` the pinned version's selected files. */
  digest: string;
  /** The folder under the data root. */
  folder: string;
  /** The entries of that folder which make it present. Fetching writes the first of the lists. */
  layouts: readonly (readonly string[])[];
  /** Writes the first layout into `output`, and returns notes for the user. */
  prepare(files: Gathered, output: string): Promise<string[]>;
  /** Each split, from the path of the first entry of the layout that is present. */
  splits: Readonly<Record<string, (firstEntry: string) => CorpusSource>>;
  /** The dataset that holds this one's frames. */
  lexicon?: string;
}

export const SPLITS = ['train', 'dev', 'test'] as const;

export type Split = (typeof SPLITS)[number];

export function forEachSplit<Value>(make: (split: Split) => Value): Record<Split, Value> {
  return { train: make('train'), dev: make('dev'), test: make('test') };
}
