import { CORPUS_FORMATS, type CorpusFormat } from '@semrole/corpus-readers/writers';
import { DOCUMENT_FORMATS, type DocumentFormat } from '@semrole/documents';
import type { LabelOptions } from '@semrole/pipeline/inference';
import type { Command } from 'commander';
import { addCorpusOptions, type CorpusOptions } from '../files/corpus.js';

export interface InputOptions
  extends Omit<CorpusOptions, 'from'>, Pick<LabelOptions, 'predict' | 'offsets'> {
  from?: CorpusFormat | DocumentFormat;
  textColumn?: string;
  skipInvalid?: boolean;
  /** The file that is being written, which is never read. */
  output?: string;
  /** Give `file` and `line` to the records of corpora too, as those of documents always have. */
  placesAll?: boolean;
}

export function addInputOptions(command: Command): Command {
  return addCorpusOptions(command, [...new Set([...CORPUS_FORMATS, ...DOCUMENT_FORMATS])]).option(
    '--text-column <name>',
    'the column of a table, or the field of JSON, that holds the text (default: text)',
  );
}

export function isDocumentFormat(format?: string): format is Exclude<DocumentFormat, 'text'> {
  return format !== 'text' && DOCUMENT_FORMATS.some((each) => each === format);
}
