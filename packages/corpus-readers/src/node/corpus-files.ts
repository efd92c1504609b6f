import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SemroleError } from '@semrole/core';
import { documentName, formatOfName, plainName } from '../file-names.js';
import type { CorpusFormat } from '../formats.js';
import { sourceFiles, type FileFilter, type SourceFile } from './source-files.js';

export interface FileChoice {
  format?: CorpusFormat;
  /** The documents to keep, by file name, with or without `.xml`. */
  documents?: readonly string[];
  /**
   * Read the exemplar sentences of a FrameNet release (`lu/`) instead of its full text, perhaps
   * without those that are also in some of its documents.
   */
  exemplars?: boolean | { without: readonly string[] };
}

const NOTES = /(^|\/)(readme|licen[cs]e|changelog)(\.[^/]*)?$/;
/** OntoNotes has each document several times: these copies count only if they are all there is. */
const SECOND_COPIES = /(_auto_conll|_skel)$/;
/** The XML files of FrameNet and Universal Dependencies releases that hold no sentences. */
const XML_TABLES = /(^|\/)(frame|frames|docs|miscxml)\/|(index|frrelation|semtypes|stats)\.xml$/;
const EXEMPLARS = /(^|\/)lu\/[^/]+$/;

/** Formats whose files go by the same endings. */
const KINDRED: Partial<Record<CorpusFormat, CorpusFormat>> = {
  up: 'conllu',
  conll2012: 'propbank',
};

/** Which of a folder's files are annotated ones: the likeliest choice first. */
export function annotatedFilters({ format, exemplars }: FileChoice): FileFilter[] {
  function isAnnotated(name: string): boolean {
    const named = formatOfName(name);
    if (named === undefined) return name.endsWith('.conll') && format !== 'text';
    if (format !== undefined && named !== format && named !== KINDRED[format]) return false;
    if (named === 'framenet')
      return !XML_TABLES.test(name) && EXEMPLARS.test(name) === Boolean(exemplars);
    return named !== 'text' && !name.endsWith('.json');
  }
  const filters: FileFilter[] = [
    (name) => isAnnotated(name) && !SECOND_COPIES.test(name),
    (name) => isAnnotated(name) && !name.endsWith('_skel'),
    isAnnotated,
  ];
  return filters.map((filter) => (name) => filter(plainName(name)));
}

/** Where nothing is annotated, plain text makes up the corpus, or whatever the format was named for. */
function corpusFilters(choice: FileChoice): FileFilter[] {
  if (choice.exemplars) return annotatedFilters(choice);
  const isNote = (name: string): boolean => NOTES.test(plainName(name));
  return [
    ...annotatedFilters(choice),
    (name) => formatOfName(name) === 'text' && !isNote(name),
    (name) => choice.format !== undefined && !isNote(name),
  ];
}

/** The files that hold the corpus at `path`. */
export async function* corpusFiles(path: string, choice: FileChoice): AsyncGenerator<SourceFile> {
  const wanted = choice.documents && new Set(choice.documents.map(documentName));
  const unseen = new Set(wanted);
  const filters = corpusFilters(choice).map(
    (filter): FileFilter =>
      (name) =>
        filter(name) && (wanted?.has(documentName(name)) ?? true),
  );
  let isFound = false;
  for await (const file of sourceFiles(path, ...filters)) {
    isFound = true;
    unseen.delete(documentName(file.path));
    yield file;
  }
  const [missing] = unseen;
  if (isFound && missing === undefined) return;
  throw new SemroleError(
    'MISSING_DATA',
    missing === undefined ? 'it holds no corpus file' : `the document ${missing} is not there`,
    missing === undefined
      ? 'check the path, or name the `format`'
      : 'check that the list of documents belongs to this release',
    { file: path },
  );
}

/** The words or senses of `train/props/x.props.gz`: beside it, or at `train/words/x.words.gz`. */
export function findLayerFile(props: string, layer: string): string | undefined {
  const stem = /^(.*)\.props(\.gz)?$/i.exec(basename(props))?.[1];
  if (stem === undefined) return undefined;
  return [dirname(props), join(dirname(props), '..', layer)]
    .flatMap((folder) => ['', '.gz'].map((ending) => join(folder, `${stem}.${layer}${ending}`)))
    .find((candidate) => existsSync(candidate));
}
