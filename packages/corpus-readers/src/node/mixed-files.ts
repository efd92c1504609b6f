import { join } from 'node:path';
import type { LocatedRecord } from '@semrole/core';
import { formatOfName, plainName } from '../file-names.js';
import { annotatedFilters, NOTES, type FileChoice } from './corpus-files.js';
import { memberNames, sourceFiles, type SourceFile } from './source-files.js';

/** A file that is about to be read, in one of two ways. */
export interface OpenFile {
  path: string;
  /** Whether it was found in a folder or an archive. */
  isMember: boolean;
  text(): AsyncIterable<string>;
  /** Its records, as a corpus or as plain text. */
  records(): AsyncIterable<LocatedRecord>;
}

/** How to read a folder that holds files of many kinds, and not one corpus. */
export interface MixedReading {
  /** Whether to read a file that is no annotated corpus, going by its name. */
  isWanted(name: string): boolean;
  /** Files to pass over in silence, such as the one that is being written. */
  isExcluded(path: string): boolean;
  onUnread(path: string): void;
  read(file: OpenFile): AsyncIterable<LocatedRecord>;
}

/** Parts of a corpus that are not read on their own: CoNLL-2005's layers and FrameNet's lexicon. */
const CORPUS_PARTS = /\.(words|senses)$|(^|\/)(frame|lu)\/[^/]+\.xml$/;

const stemOf = (name: string): string => plainName(name).replace(/\.\w+$/, '');

/** JSON Lines and XML turn up among any documents, but these only in a corpus's release. */
function showsRelease(name: string): boolean {
  const format = formatOfName(name);
  return format === 'framenet' ? /(^|\/)fulltext\//.test(plainName(name)) : format !== 'jsonl';
}

/** A release comes with notes on itself, and often with its sentences once more as plain text. */
function isMostlyCorpus(annotated: readonly string[], others: readonly string[]): boolean {
  const stems = new Set(annotated.filter(showsRelease).map(stemOf));
  const documents = others.filter(
    (name) => !NOTES.test(plainName(name)) && !stems.has(stemOf(name)),
  );
  return stems.size > documents.length;
}

function chooseNames(names: string[], choice: FileChoice, mixed: MixedReading): string[] {
  const isAnnotated = annotatedFilters(choice).find((filter) => names.some(filter));
  const annotated = isAnnotated ? names.filter(isAnnotated) : [];
  const others = names.filter((name) => !isAnnotated?.(name) && mixed.isWanted(name));
  const chosen = isMostlyCorpus(annotated, others) ? annotated : [...annotated, ...others];
  return chosen.length === 0 && choice.format !== undefined ? names : chosen;
}

/** The file at `path`, or the documents and corpus files in the folder or archive there. */
export async function* mixedFiles(
  path: string,
  choice: FileChoice,
  mixed: MixedReading,
): AsyncGenerator<SourceFile> {
  const names = (await memberNames(path)).filter((name) => !mixed.isExcluded(join(path, name)));
  const chosen = new Set(chooseNames(names, choice, mixed));
  for (const name of names) {
    if (!chosen.has(name) && !CORPUS_PARTS.test(plainName(name))) mixed.onUnread(join(path, name));
  }
  yield* sourceFiles(path, (name) => chosen.has(name));
}
