// Tells what semrole wrote from what the user did. The first is never read as a document of its
// folder, and only the first may be replaced there.
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** The other files of a folder that is being read, by their paths inside it. */
export interface Neighbours {
  folder: string;
  names: ReadonlySet<string>;
}

/** The draft of any run's output, whether that run is alive or was killed. */
export const DRAFT = /\.\d+\.partial$/;

const OWN_STARTS = [
  // A table of events or of roles
  /^\ufeff?file[,\t]line[,\t](?:page[,\t])?id[,\t]lemma[,\t]frame[,\t].*[,\t]sentence\b/,
  // Events, and the rows of a table, as JSON Lines
  /^\{.*"sentence":.*"scheme":"\w+","lemma":.*"roles":\[/,
  /^\{.*"lemma":.*"negated":(?:true|false),.*"event_id":\d/,
  // The view for a terminal
  /^(?:\S.*\n)+(?: {2}no predicates\n|\n {2}\S.* → \S+ \((?:PropBank|FrameNet)[,)])/,
  // A page
  /^<!doctype html>\n[^]{0,2000}<style>\s*:root \{\s*--semrole-/,
  // A workbook, whose first part is not compressed
  /^PK[^]{0,400}<Application>semrole</,
  // A model or a parser
  /^[^]{0,4}\0{4}\{[^]*"format":"semrole-/,
];

/** The start of a labelled record, up to the file that it came from. */
const LABELLED_RECORD = /^\{(?:"id":[^,]*,)?"file":"((?:[^"\\]|\\.)*)","line":\d+,.*"tokens":\[/;

/** Whether a file that starts with this text is a table, a view or a model of ours. */
export function startsAsOwn(start: string): boolean {
  return OWN_STARTS.some((pattern) => pattern.test(start));
}

/** Stored records are an input like any other, except beside the documents that they came from. */
export function repeatsNeighbour(
  start: string,
  own: string,
  { folder, names }: Neighbours,
): boolean {
  const source = LABELLED_RECORD.exec(start)?.[1].replaceAll('\\\\', '/');
  if (source === undefined) return false;
  // The run may have been started from anywhere above the folder, or inside it.
  const steps = source.split('/');
  return steps.some((_, index) => {
    const name = join(...steps.slice(index));
    const isInside = index === 0 || steps[index - 1] === basename(resolve(folder));
    return isInside && name !== own && names.has(name);
  });
}

const markOf = (path: string): string => join(dirname(path), `.${basename(path)}.semrole`);

function stampOf(path: string): string {
  const { size, mtimeMs } = statSync(path);
  return `semrole wrote this file: ${size} bytes, at ${Math.floor(mtimeMs)}\n`;
}

/** A corpus format has no room to say who wrote it, so a hidden file beside it does. */
export function markAsOwn(path: string): void {
  writeFileSync(markOf(path), stampOf(path));
}

/** A file that was changed after it was marked is the user's. */
export function isMarkedAsOwn(path: string): boolean {
  try {
    return readFileSync(markOf(path), 'utf8') === stampOf(path);
  } catch {
    return false;
  }
}
