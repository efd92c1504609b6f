import type { LocatedRecord, SemroleError } from '@semrole/core';
import type { CorpusOptions } from '../corpus.js';
import type { Job } from '../job.js';
import { OwnColumns } from './own-columns.js';
import type { Bytes } from './start.js';

/** A path, or the bytes of a file that has none, such as a request's body. */
export type Source = string | { bytes: Bytes };

/** What is told of an input as it is read. */
export interface InputListener extends Pick<CorpusOptions, 'locate' | 'onDefect'> {
  /** Of a file in a folder that holds no text to label, such as a picture or an earlier output. */
  onPassed?: (path: string, cause: 'kind' | 'output') => void;
  /** Of a file that could not be read. Its failure is among the records too. */
  onUnread?: (failure: SemroleError) => void;
  /** Of a name in `keepColumns` that no record had. */
  onMissingColumn?: (name: string) => void;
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

/** Records that are already at hand, as the input of a job. */
export function inputOf(
  records: Iterable<LocatedRecord> | AsyncIterable<LocatedRecord>,
  job: Job,
  { onMissingColumn }: InputListener = {},
): Input {
  async function* prepared(): AsyncGenerator<LocatedRecord> {
    const columns = new OwnColumns(job);
    for await (const located of records) yield columns.prepare(located);
    for (const name of columns.unseen) onMissingColumn?.(name);
  }
  return { paths: [], records: prepared(), mayAddColumns: () => true, shareRead: () => undefined };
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
    records: inputOf(reader.records(), job, options).records,
    mayAddColumns: () => reader.mayAddColumns,
    shareRead: () => reader.shareRead(),
  };
}

/** Opens a text that was typed. Plain prose waits for no reader to load. */
export async function openText(text: string, job: Job, options?: InputOptions): Promise<Input> {
  const { from = 'text', lines } = job;
  if (from === 'text' && !lines)
    return inputOf([{ record: { text }, location: {}, isProse: true }], job, options);
  const source = { bytes: [Buffer.from(text)] };
  return openInput([source], { ...job, from, encoding: undefined }, options);
}
