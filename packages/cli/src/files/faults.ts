import type { SemroleError, SourceLocation } from '@semrole/core';
import type { Corpus, InputListener } from '@semrole/io';
import { counted, grouped, placeOf } from '@semrole/render/terminal';
import { note, warn } from '../terminal/messages.js';
import { Progress } from '../terminal/progress.js';
import { locateCorpus } from './named-data.js';

const MOST_NAMED = 10;
const PASSED = { kind: 'Passed over', output: 'Passed over as earlier output' };

/** What was wrong with the input of one run, to be told once at the end. */
export class Faults {
  private readonly defects = new Map<string, { count: number; first: SourceLocation }>();
  private readonly passed = { kind: [] as string[], output: [] as string[] };
  private invalid = 0;
  private unread = 0;
  private lastFileFault?: string;
  private reading?: Progress;

  constructor(private readonly skipInvalid = false) {}

  /** Counts a flaw that the reader mended or skipped. */
  readonly onDefect = (kind: string, location: SourceLocation): void => {
    const { count = 0, first = location } = this.defects.get(kind) ?? {};
    this.defects.set(kind, { count: count + 1, first });
  };

  readonly locate = locateCorpus;

  onRead(corpus: Corpus, count: number): void {
    if (count === 1) this.reading = new Progress(`Reading ${corpus.name}:`);
    this.reading?.showCount(count, 'sentence');
  }

  readonly listener: InputListener = {
    onDefect: this.onDefect,
    onPassed: (path, cause) => this.passed[cause].push(path),
    onUnread: () => this.unread++,
  };

  /** For a stream, which goes on past a bad record. */
  warn(failure: SemroleError): void {
    const { code, problem, location } = failure;
    // A fault of the whole file, such as its encoding, is one message and not one a line.
    const fileFault = code === 'BAD_FILE' ? `${location.file}: ${problem}` : undefined;
    if (fileFault === undefined || fileFault !== this.lastFileFault) warn(failure);
    this.lastFileFault = fileFault ?? this.lastFileFault;
    this.invalid++;
    if (!this.skipInvalid) process.exitCode = 1;
  }

  /** For work that a bad record would spoil, which stops unless told to skip it. */
  refuse(failure: SemroleError): void {
    if (!this.skipInvalid) throw failure;
    this.warn(failure);
  }

  summarise(): void {
    if (this.defects.size > 0) note('Defects in the data:');
    for (const [kind, { count, first }] of this.defects) {
      const place = placeOf(first);
      note(`  ${grouped(count)} × ${kind}${place && ` (first at ${place})`}`);
    }
    for (const cause of ['kind', 'output'] as const) {
      const paths = this.passed[cause];
      const rest =
        paths.length > MOST_NAMED ? ` and ${grouped(paths.length - MOST_NAMED)} more` : '';
      if (paths.length > 0)
        note(`${PASSED[cause]}: ${paths.slice(0, MOST_NAMED).join(', ')}${rest}`);
    }
    const records = this.invalid - this.unread;
    if (records > 0) note(`${counted(records, 'record')} could not be used.`);
    if (this.unread > 0) note(`${counted(this.unread, 'file')} could not be read.`);
  }
}
