import type { LocatedRecord, SemroleError } from '@semrole/core';
import type { CorpusOptions } from '../corpora/corpus.js';
import type { Job } from '../job.js';
import { OwnColumns, withOwnOffset } from './own-columns.js';
import type { Bytes } from './start.js';

type Records = Iterable<LocatedRecord> | AsyncIterable<LocatedRecord>;

/** A path, or the bytes of a file that has none, such as a request's body. */
export type Source = string | { bytes: Bytes };

/** What is told of an input as it is read. */
export interface InputListener extends Pick<CorpusOptions, 'locate' | 'onDefect'> {
  /** Of a file in a folder that holds no text to label, such as a picture or an earlier output. */
  onPassed?: (path: string, cause: 'kind' | 'output') => void;
  /** Of a file that could not be read. Its failure is among the records too. */
  onUnread?: (failure: SemroleError) => void;
}

/** How the files of a run are read. */
export interface InputOptions extends InputListener {
  /** The files that the run writes, by path or descriptor. They are never read. */
  outputs?: readonly (string | number)[];
  /** Set when no labels will be added, so that records with labels are wanted as they are. */
  isConversion?: boolean;
}

/** The records of a run, from any number of files. */
export interface Input {
  /** The files and folders that it is read from. */
  paths: readonly string[];
  records: AsyncIterable<LocatedRecord>;
  /** Whether a later record may have a column that the first did not. Known once one has come. */
  mayAddColumns(): boolean;
  /** From 0 to 1, if the size of the input is known. */
  shareRead(): number | undefined;
}

/** `isComplete` says whether the records so far have shown every column. */
async function* prepared(
  records: Records,
  job: Job,
  isComplete?: () => boolean,
): AsyncGenerator<LocatedRecord> {
  const columns = new OwnColumns(job);
  let latest: LocatedRecord | undefined;
  for await (const located of records) {
    const chosen = columns.prepare(located);
    if (!located.failure) latest = located;
    if (latest && isComplete?.()) columns.checkNames(latest);
    yield chosen;
  }
  if (latest && isComplete) columns.checkNames(latest);
}

/** Records that are already at hand, as the input of a job. They may be only a part of a larger one. */
export function inputOf(given: Records, job: Job): Input {
  async function* renamed(): AsyncGenerator<LocatedRecord> {
    for await (const located of given) yield withOwnOffset(located, job);
  }
  const records = prepared(renamed(), job);
  return { paths: [], records, mayAddColumns: () => true, shareRead: () => undefined };
}

/** Opens files, folders, archives and streams as one input. A path that is missing throws at once. */
export async function openInput(
  sources: readonly Source[],
  job: Job,
  options: InputOptions = {},
): Promise<Input> {
  const { FileReader } = await import('./file-reader.js');
  const reader = new FileReader(job, options, sources.length > 1);
  for (const source of sources) await reader.add(source);
  return {
    paths: reader.paths,
    records: prepared(reader.records(), job, () => !reader.mayAddColumns),
    mayAddColumns: () => reader.mayAddColumns,
    shareRead: () => reader.shareRead(),
  };
}

/** Opens a text that was typed. Plain prose waits for no reader to load. */
export async function openText(text: string, job: Job, options?: InputOptions): Promise<Input> {
  const { from = 'text', lines } = job;
  if (from === 'text' && !lines)
    return inputOf([{ record: { text }, location: {}, isProse: true }], job);
  const source = { bytes: [Buffer.from(text)] };
  return openInput([source], { ...job, from, encoding: undefined }, options);
}
