import { failedRecord, SemroleError, type LocatedRecord } from '@semrole/core';
import { isArchive } from '@semrole/corpus-readers/node';
import { CORPUS_FORMATS, formatOfName } from '@semrole/corpus-readers/writers';
import { formatOfDocument } from '@semrole/documents';
import { openCorpus, STANDARD_INPUT, STANDARD_INPUT_FILE, type Corpus } from '../corpora/corpus.js';
import { discardsTrees, offsetsOf, type Job } from '../job.js';
import { isMarkedAsOwn, repeatsNeighbour, startsAsOwn } from '../own-output.js';
import { holdsProse } from './file-kinds.js';
import { listEntries, type Entry, type ListedFile } from './listing.js';
import type { InputOptions, Source } from './open.js';
import { withOwnOffset } from './own-columns.js';
import { openFile } from './read-file.js';

type Records = AsyncGenerator<LocatedRecord>;

/** The kinds of document whose records have no columns of the user's. */
const PROSE = ['text', 'markdown', 'html', 'pdf', 'docx'];

/** Standard input and a typed text have no place worth giving. */
function withPlace(located: LocatedRecord): LocatedRecord {
  const { record, location } = located;
  const { file, line } = location;
  if (!file || file === STANDARD_INPUT_FILE) return located;
  const id = record.id === undefined ? {} : { id: record.id };
  return { ...located, record: { ...id, file, ...(line && { line }), ...record } };
}

/** Reads the files of one run in turn, and keeps a bad one from ending it. */
export class FileReader {
  readonly paths: string[] = [];
  mayAddColumns = false;
  private readonly parts: (Entry | Corpus)[] = [];
  private readonly passed: string[] = [];
  private hasRead = false;
  /** In bytes: all the files, those that are done, and the one that is being read. */
  private readonly sizes = { all: 0, done: 0, current: (): number => 0 };

  constructor(
    private readonly job: Job,
    private readonly options: InputOptions,
    private readonly hasSeveralSources: boolean,
  ) {}

  async add(source: Source): Promise<void> {
    if (typeof source !== 'string') return this.addStream('', source.bytes);
    const { job, options } = this;
    if (job.trees ?? job.words ?? (await options.locate?.(source))) return this.addCorpus(source);
    this.paths.push(source);
    if (source === STANDARD_INPUT) return this.addStream(STANDARD_INPUT_FILE, process.stdin);
    for (const entry of await listEntries(source, { ...options, job, onPassed: this.pass })) {
      this.parts.push(entry);
      this.sizes.all += entry.size;
      this.mayAddColumns ||= isArchive(entry.path) || !this.showsColumnsAtOnce(entry);
    }
  }

  shareRead(): number | undefined {
    const { all, done, current } = this.sizes;
    const [only] = this.parts;
    if (all > 0) return (done + current()) / all;
    return this.parts.length === 1 && 'records' in only ? only.shareRead?.() : undefined;
  }

  async *records(): Records {
    for (const part of this.parts) {
      if ('records' in part) {
        for await (const located of part.records) yield this.placed(located);
        this.hasRead = true;
        continue;
      }
      const isOneOfMany = part.isMember || this.hasSeveralSources;
      yield* isOneOfMany
        ? this.failingAlone(part.path, this.readEntry(part))
        : this.readEntry(part);
      Object.assign(this.sizes, { done: this.sizes.done + part.size, current: () => 0 });
    }
    if (!this.hasRead) throw this.nothingToRead();
  }

  private addStream(path: string, chunks: ListedFile['chunks']): void {
    this.parts.push({ path, size: 0, files: () => [{ path, chunks }] });
    this.mayAddColumns ||= !this.showsColumnsAtOnce({ path });
  }

  /** A named split, or a corpus whose trees or words lie in a second file. */
  private async addCorpus(name: string): Promise<void> {
    const { job, options } = this;
    const corpus = await openCorpus(name, {
      ...job,
      ...options,
      from: CORPUS_FORMATS.find((format) => format === job.from),
      offsets: offsetsOf(job),
      discardTrees: discardsTrees(job),
    });
    this.parts.push(corpus);
    this.paths.push(...corpus.paths);
    this.mayAddColumns = true;
  }

  /** Prose has no columns, and a lone table has them all in its header. A lone file is soon seen for what it is. */
  private showsColumnsAtOnce({ path, isMember }: Pick<Entry, 'path' | 'isMember'>): boolean {
    const format = this.job.from ?? formatOfDocument(path) ?? formatOfName(path);
    if (isMember || this.hasSeveralSources) return PROSE.includes(format ?? '');
    return [...PROSE, 'csv', 'tsv', undefined].includes(format);
  }

  private readonly pass = (path: string, cause: 'kind' | 'output'): void => {
    this.passed.push(path);
    this.options.onPassed?.(path, cause);
  };

  private async *readEntry(entry: Entry): Records {
    for await (const file of entry.files()) {
      this.sizes.current = () => entry.size * (file.shareRead?.() ?? 0);
      yield* file.found ? this.failingAlone(file.path, this.readFile(file)) : this.readFile(file);
    }
  }

  private async *failingAlone(file: string, records: Records): Records {
    try {
      yield* records;
    } catch (error) {
      if (!(error instanceof SemroleError) || error.code === 'BAD_OPTION') throw error;
      const failure = error.at({ file });
      this.options.onUnread?.(failure);
      const { location } = failure;
      yield withPlace({ record: failedRecord({ text: '' }, failure), location, failure });
    }
  }

  private async *readFile(listed: ListedFile): Records {
    const { path, chunks, found } = listed;
    const { job, options } = this;
    const file = await openFile(path, chunks, job, { ...options, isMember: found !== undefined });
    try {
      if (found && this.isLeftOut(path, found, file.text)) return;
      for await (const located of file.records()) {
        const { failure, isProse } = located;
        // Text in another encoding would be labelled with holes in it.
        if (failure?.code === 'BAD_FILE' && !file.isDocument && isProse && !job.skipInvalid)
          throw failure;
        this.mayAddColumns ||= !file.isDocument && !job.lines;
        yield file.isDocument ? withPlace(located) : this.placed(located);
      }
      this.hasRead = true;
    } finally {
      await file.close();
    }
  }

  /** A corpus that is only converted gains no `file` and `line`. */
  private placed(located: LocatedRecord): LocatedRecord {
    const { job, options } = this;
    const own = withOwnOffset(located, job);
    return options.isConversion && !located.isProse && !job.lines ? own : withPlace(own);
  }

  /** Whether a file of a folder is no input after all. One whose text would be missed throws. */
  private isLeftOut(path: string, found: NonNullable<ListedFile['found']>, start: string): boolean {
    const isWantedAsItIs =
      this.options.isConversion && /^.*"propositions":.*"confidence"/.test(start);
    const isRecords = isMarkedAsOwn(path) || repeatsNeighbour(start, found.name, found);
    if (startsAsOwn(start) || (isRecords && !isWantedAsItIs)) {
      this.pass(path, 'output');
      return true;
    }
    if (this.job.from !== undefined || holdsProse(path, start)) return false;
    this.pass(path, 'kind');
    return true;
  }

  private nothingToRead(): SemroleError {
    const [first] = this.passed;
    const others = this.passed.length > 1 ? ' and others' : '';
    const problem = `no file can be read${first ? ` (passed over: ${first}${others})` : ''}`;
    const remedy =
      'check the path; give a file itself to read it whatever its name, or name the `format`';
    return new SemroleError('MISSING_DATA', problem, remedy, { file: this.paths.join(', ') });
  }
}
