import { statSync } from 'node:fs';
import { join } from 'node:path';
import { SemroleError } from '@semrole/core';
import { isArchive, memberNames, sourceFiles } from '@semrole/corpus-readers/node';
import { BIG, identityOf, isFolder } from '../identity.js';
import type { Job } from '../job.js';
import { DRAFT, type Neighbours } from '../own-output.js';
import { chooseMembers } from './folder.js';
import type { InputOptions } from './open.js';
import type { Bytes } from './start.js';

/** A file that is about to be read. */
export interface ListedFile {
  path: string;
  chunks: Bytes;
  /** Set for a file that was found in a folder or an archive. */
  found?: Neighbours & { name: string };
  shareRead?(): number;
}

/** A file on disk, with the files that it holds: itself, or the members of an archive. */
export interface Entry {
  path: string;
  size: number;
  isMember?: boolean;
  files(): Iterable<ListedFile> | AsyncIterable<ListedFile>;
}

type Listing = InputOptions & { job: Job };

function sizeOf(path: string): number {
  try {
    return Number(statSync(path, BIG).size);
  } catch {
    return 0;
  }
}

async function* archiveFiles(folder: string, listing: Listing): AsyncGenerator<ListedFile> {
  const names = await memberNames(folder);
  const { chosen, passed } = chooseMembers(names, listing.job);
  for (const name of passed) listing.onPassed?.(`${folder}/${name}`, 'kind');
  const neighbours = { folder, names: new Set(names) };
  for await (const file of sourceFiles(folder, (name) => chosen.has(name))) {
    yield { ...file, found: { ...neighbours, name: file.path.slice(folder.length + 1) } };
  }
}

function entryOf(path: string, listing: Listing, found?: ListedFile['found']): Entry {
  async function* files(): AsyncGenerator<ListedFile> {
    if (isArchive(path)) yield* archiveFiles(path, listing);
    else for await (const file of sourceFiles(path)) yield { ...file, found };
  }
  return { path, size: sizeOf(path), isMember: found !== undefined, files };
}

function unopened(failure: SemroleError): Entry {
  const files = (): never => {
    throw failure;
  };
  return { path: failure.location.file ?? '', size: 0, isMember: true, files };
}

/** The file at `path`, or those to read in the folder there. A subfolder that is shut fails alone. */
export async function listEntries(path: string, listing: Listing): Promise<Entry[]> {
  const shut: SemroleError[] = [];
  // It throws if there is no such path.
  const all =
    isArchive(path) && identityOf(path)
      ? []
      : await memberNames(path, (failure) => shut.push(failure));
  if (!isFolder(path)) return [entryOf(path, listing)];
  const written = (listing.outputs ?? []).map(identityOf).filter(Boolean);
  const isWritten = (name: string): boolean =>
    DRAFT.test(name) || (written.length > 0 && written.includes(identityOf(join(path, name))));
  const names = all.filter((name) => !isWritten(name));
  const { chosen, passed } = chooseMembers(names, listing.job);
  for (const name of passed) listing.onPassed?.(join(path, name), 'kind');
  const neighbours = { folder: path, names: new Set(names) };
  const members = names.filter((name) => chosen.has(name));
  return [
    ...shut.map(unopened),
    ...members.map((name) => entryOf(join(path, name), listing, { ...neighbours, name })),
  ];
}
