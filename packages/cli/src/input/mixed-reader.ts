import { failedRecord, SemroleError, type LocatedRecord } from '@semrole/core';
import type { MixedReading, OpenFile } from '@semrole/corpus-readers/node';
import { formatOfName } from '@semrole/corpus-readers/writers';
import { formatOfDocument, streamDocument, type DocumentFormat } from '@semrole/documents';
import { STANDARD_INPUT_FILE } from '../files/corpus.js';
import { isDocumentFormat, type InputOptions } from './options.js';
import { identityOf, ownOutput } from './own-output.js';
import { Unread } from './unread.js';

/** Endings that every program uses for its own data. */
const SHARED_ENDINGS = /\.(json|xml)(\.gz)?$/i;
const TABLES: readonly DocumentFormat[] = ['csv', 'tsv'];

/** CoNLL's formats are often saved as `.tsv`. A pipe cannot be read twice to find out. */
async function holdsCorpus(path: string): Promise<boolean> {
  const { detectFormat } = await import('@semrole/corpus-readers/node');
  try {
    return identityOf(path) !== undefined && (await detectFormat(path)) !== 'text';
  } catch {
    return false;
  }
}

function withPlace(located: LocatedRecord): LocatedRecord {
  const { record, location } = located;
  const { file, line } = location;
  const id = record.id === undefined ? {} : { id: record.id };
  return { ...located, record: { ...id, file, line, ...record } };
}

/** Gives each file to the reader of its kind, and keeps one bad file from ending the run. */
export class MixedReader implements MixedReading {
  readonly unread = new Unread();
  readonly isExcluded: (path: string) => boolean;
  hasRead = false;

  constructor(
    private readonly options: InputOptions,
    private readonly hasSeveralPaths: boolean,
  ) {
    this.isExcluded = ownOutput(options.output);
  }

  isWanted(name: string): boolean {
    const { from } = this.options;
    const format = formatOfDocument(name) ?? formatOfName(name);
    if (from !== undefined) return format === from && format !== 'framenet';
    return isDocumentFormat(format) || format === 'text' || format === 'jsonl';
  }

  onUnread(path: string): void {
    this.unread.add(path);
  }

  async *read(file: OpenFile): AsyncGenerator<LocatedRecord> {
    const { path, isMember } = file;
    const format = await this.documentFormat(path);
    const { lines, placesAll, skipInvalid } = this.options;
    let isFirst = true;
    try {
      for await (const located of format ? this.readDocument(file, format) : file.records()) {
        const { failure, isProse } = located;
        if (failure && isFirst && isMember && SHARED_ENDINGS.test(path)) {
          this.unread.add(path, failure);
          return;
        }
        // Prose in another encoding would be labelled with holes in it.
        if (failure?.code === 'BAD_FILE' && isProse && !skipInvalid) throw failure;
        isFirst = false;
        const isPlaced = path !== STANDARD_INPUT_FILE && (placesAll || isProse || format || lines);
        yield isPlaced ? withPlace(located) : located;
      }
    } catch (error) {
      const isOneOfMany = isMember || this.hasSeveralPaths;
      if (!(error instanceof SemroleError) || error.code === 'BAD_OPTION' || !isOneOfMany)
        throw error;
      if (isFirst && isMember && ['UNKNOWN_FORMAT', 'BAD_COLUMNS'].includes(error.code)) {
        this.unread.add(path, error);
        return;
      }
      const failure = error.at({ file: path });
      const { location } = failure;
      yield withPlace({ record: failedRecord({ text: '' }, failure), location, failure });
    }
    this.hasRead = true;
  }

  /** Undefined for a corpus or plain text. */
  private async documentFormat(path: string): Promise<DocumentFormat | undefined> {
    const { from, lines, textColumn } = this.options;
    if (from !== undefined) return isDocumentFormat(from) ? from : undefined;
    const format = formatOfDocument(path);
    if (format === undefined || !TABLES.includes(format)) return lines ? undefined : format;
    return format === 'tsv' && !textColumn && (await holdsCorpus(path)) ? undefined : format;
  }

  private async *readDocument(
    file: OpenFile,
    format: DocumentFormat,
  ): AsyncGenerator<LocatedRecord> {
    const { textColumn, offsets, lines } = this.options;
    const records = streamDocument(file.text(), { format, file: file.path, textColumn, offsets });
    const isOneSentence = lines && TABLES.includes(format);
    for await (const located of records)
      yield isOneSentence ? { ...located, isProse: false } : located;
  }
}
