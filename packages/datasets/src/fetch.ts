import { mkdtemp, rm } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import { SemroleError } from '@semrole/core';
import { CATALOGUE, requireDataset } from './catalogue.js';
import type { Dataset, DatasetInfo, Download, Gathered, OnProgress } from './dataset.js';
import { download } from './download.js';
import { digestOf } from './files.js';
import { Gatherer } from './gather.js';
import { dataRoot, install, locate, newDraft, type RootOptions } from './storage.js';

export interface FetchOptions extends RootOptions {
  /**
   * Archives, folders, files or mirror URLs to use in place of the publisher's addresses. EWT's must
   * hold both `propbank-release` and `UD_English-EWT`, since PropBank publishes no words.
   */
  source?: string | readonly string[];
  /** Replace the dataset if it is present. */
  force?: boolean;
  onProgress?: OnProgress;
  /** Stops the fetch, which then removes its temporary files. */
  signal?: AbortSignal;
}

export interface FetchResult extends DatasetInfo {
  path: string;
  /** `unverified` is a local source that can be read but differs from the pinned version. */
  status: 'verified' | 'unverified' | 'already-present';
  /** What the user should be told, such as how many sentences were dropped. */
  notes: string[];
}

/** A path on this machine, or something to download. */
type Source = string | Download;

function sourcesOf({ downloads }: Dataset, given: FetchOptions['source']): Source[] {
  const named = [given ?? []].flat();
  if (named.length === 0) return [...downloads];
  return named.map((source) => {
    if (!/^https?:\/\//i.test(source)) return source;
    const mirrored = downloads.find(({ url }) => basename(url) === basename(source));
    return { ...mirrored, url: source };
  });
}

function isLocal(source: Source): source is string {
  return typeof source === 'string';
}

async function gatherSources(
  dataset: Dataset,
  sources: readonly Source[],
  scratch: string,
  { onProgress = () => {}, signal }: FetchOptions,
): Promise<Gathered> {
  const gatherer = new Gatherer(
    dataset,
    await mkdtemp(join(scratch, 'files-')),
    onProgress,
    signal,
  );
  for (const source of sources) {
    if (isLocal(source)) await gatherer.add(source);
    else {
      const name = basename(source.url.replace(/[?#].*/s, ''));
      const file = join(await mkdtemp(join(scratch, 'download-')), name);
      await download(source, file, onProgress, signal);
      await gatherer.add(file, source.url);
    }
  }
  if (gatherer.files.size > 0) return gatherer.files;
  const problem = `the source holds no file of ${dataset.info.name}`;
  throw new SemroleError('MISSING_DATA', problem, `give ${dataset.needs}`);
}

/** Whether the files are the pinned version. A download must be; a user's own copy need not. */
async function verify(
  { info, digest }: Dataset,
  sources: readonly Source[],
  files: Gathered,
): Promise<boolean> {
  if (sources.every((source) => !isLocal(source) && source.published)) return true;
  const found = await digestOf(files);
  if (found === digest) return true;
  const other = CATALOGUE.find((dataset) => dataset.digest === found)?.info.name;
  if (other !== undefined) {
    const problem = `the source is ${other}, not ${info.name}`;
    throw new SemroleError('BAD_FILE', problem, 'fetch it under that name');
  }
  if (sources.every(isLocal)) return false;
  throw new SemroleError(
    'DOWNLOAD_FAILED',
    `the download is not ${info.name} ${info.version}: its content's SHA-256 is ${found}, not ${digest}`,
    'try again, or give a copy that you trust as `source`',
  );
}

/** Names a faulty file without its temporary folder, and codes faults such as a full disk. */
function explain(error: unknown, root: string, scratch?: string): unknown {
  if (error instanceof SemroleError && scratch && error.location.file?.startsWith(scratch)) {
    const { code, problem, remedy, location } = error;
    const file = relative(scratch, error.location.file);
    return new SemroleError(code, problem, remedy, { ...location, file });
  }
  const { syscall, message } = error as NodeJS.ErrnoException;
  if (syscall === undefined) return error;
  const remedy = 'set SEMROLE_DATA to a folder that has room and may be written';
  return new SemroleError('BAD_FILE', `it cannot be written (${message})`, remedy, { file: root });
}

export async function fetchFrom(dataset: Dataset, options: FetchOptions): Promise<FetchResult> {
  const { info } = dataset;
  const root = dataRoot(options);
  function present(): FetchResult | undefined {
    const path = options.force ? undefined : locate(dataset, root);
    return path ? { ...info, path, status: 'already-present', notes: [] } : undefined;
  }
  const before = present();
  if (before) return before;
  const sources = sourcesOf(dataset, options.source);
  let scratch: string | undefined;
  try {
    scratch = await newDraft(dataset, root);
    const files = await gatherSources(dataset, sources, scratch, options);
    options.onProgress?.({ stage: 'prepare', item: info.name, done: 0 });
    const isPinned = await verify(dataset, sources, files);
    const notes = await dataset.prepare(files, scratch);
    if (!isPinned) notes.push(`the source is not ${info.version}, so figures may differ`);
    options.signal?.throwIfAborted();
    const status = isPinned ? 'verified' : 'unverified';
    // Another run may have finished first, and its copy may be in use.
    return present() ?? { ...info, path: install(dataset, scratch, root), status, notes };
  } catch (error) {
    options.signal?.throwIfAborted();
    throw explain(error, root, scratch);
  } finally {
    if (scratch) await rm(scratch, { recursive: true, force: true });
  }
}

/** Downloads or imports a dataset, verifies and prepares it, and only then puts it in place. */
export async function fetchDataset(name: string, options: FetchOptions = {}): Promise<FetchResult> {
  return fetchFrom(requireDataset(name), options);
}
