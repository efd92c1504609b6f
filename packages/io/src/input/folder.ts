import { annotatedFilters } from '@semrole/corpus-readers/node';
import { CORPUS_FORMATS, formatOfName } from '@semrole/corpus-readers/writers';
import { formatOfDocument } from '@semrole/documents';
import type { ReadingOptions } from '../job.js';
import { kindOfName } from './file-kinds.js';

/** Parts of a corpus that are not read on their own: CoNLL-2005's layers and FrameNet's lexicon. */
const CORPUS_PARTS = /\.(words|senses)$|(^|\/)(frame|lu)\/[^/]+\.xml$/;
/** What a corpus's release says of itself. */
const NOTES =
  /(^|\/)((readme|licen[cs]e|changelog|contributing|notice|authors)(\.[^/]*)?$|docs?\/)|\.log$/;

const plain = (name: string): string =>
  name.toLowerCase().replaceAll('\\', '/').replace(/\.gz$/, '');
const stemOf = (name: string): string => plain(name).replace(/\.\w+$/, '');

/** JSON Lines and XML turn up among any documents, but these only in a corpus's release. */
function showsRelease(name: string): boolean {
  const format = formatOfName(name);
  return format === 'framenet' ? /(^|\/)fulltext\//.test(plain(name)) : format !== 'jsonl';
}

/** A release comes with notes on itself, and often with its sentences once more as plain text. */
function withoutNotes(annotated: readonly string[], others: readonly string[]): readonly string[] {
  const stems = new Set(annotated.filter(showsRelease).map(stemOf));
  const documents = others.filter((name) => !NOTES.test(plain(name)) && !stems.has(stemOf(name)));
  const readable = documents.filter((name) => kindOfName(name) === 'readable');
  return stems.size > readable.length ? documents : others;
}

function isWanted(name: string, from: ReadingOptions['from']): boolean {
  const format = formatOfDocument(name) ?? formatOfName(name);
  if (from !== undefined) return format === from && format !== 'framenet';
  // A corpus file that was not chosen is a second copy of one that was.
  const isCopy = !formatOfDocument(name) && !['text', 'jsonl', undefined].includes(format);
  return !isCopy && kindOfName(name) !== 'code' && !CORPUS_PARTS.test(plain(name));
}

/** Parts the files of a folder or an archive into those to open and those to mention. */
export function chooseMembers(
  names: readonly string[],
  { from }: ReadingOptions,
): { chosen: ReadonlySet<string>; passed: string[] } {
  const format = from && (CORPUS_FORMATS.find((each) => each === from) ?? 'text');
  const isAnnotated = annotatedFilters({ format }).find((filter) => names.some(filter));
  const annotated = isAnnotated ? names.filter(isAnnotated) : [];
  const inCorpus = new Set(annotated);
  const others = names.filter((name) => !inCorpus.has(name) && isWanted(name, from));
  const found = [...annotated, ...withoutNotes(annotated, others)];
  const chosen = new Set(found.length === 0 && from !== undefined ? names : found);
  const passed = names.filter((name) => !chosen.has(name) && !CORPUS_PARTS.test(plain(name)));
  return { chosen, passed };
}
