import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { SemroleError } from '@semrole/core';
import { STANDARD_INPUT, type Corpus } from '../files/corpus.js';
import { checkDestination, checkStandardOutput, type Destination } from '../files/destination.js';
import type { Faults } from '../files/faults.js';
import { writeOutput } from '../files/output.js';
import { identityOf } from '../input/own-output.js';
import { wantsColour } from '../terminal/colour.js';
import { warn } from '../terminal/messages.js';
import { Progress } from '../terminal/progress.js';
import { checkWriting, formatOfOutput, type Writing } from './formats.js';
import type { OutputOptions } from './options.js';
import { textOf } from './text.js';
import { createOutputWriter, type Labelled, type WriterOptions } from './writers.js';

const STANDARD_OUTPUT = ['-', '/dev/stdout'];
/** Endings that promise something other than JSON Lines, and that no writer has. */
const FOREIGN_ENDING = /\.(xlsx?|ods|parquet|db|sqlite3?|docx?|pdf|md|ya?ml)$/i;

/** A short run shows no progress, which would mix with what the next program in a pipe prints. */
const QUIET_MILLISECONDS = 2000;

type Batches = AsyncIterable<readonly Labelled[]>;

function fileOf({ output }: OutputOptions): string | undefined {
  return output === undefined || STANDARD_OUTPUT.includes(output) ? undefined : output;
}

/** The options with their format: that of --to, else of the file's name, else the stream's. */
export function withFormat<Options extends OutputOptions>(options: Options): Options & Writing {
  const file = fileOf(options);
  const isTerminal = file === undefined && process.stdout.isTTY;
  const named = options.to ?? formatOfOutput(file);
  if (!named && file !== undefined && FOREIGN_ENDING.test(file)) {
    warn(`${file} will hold JSON Lines; for a table that spreadsheets open, end its name in .csv`);
  }
  const writing = { ...options, to: named ?? (isTerminal ? 'pretty' : 'jsonl') };
  checkWriting(writing);
  return writing;
}

function isSentence(labelled: Labelled): boolean {
  return !labelled.failure && labelled.record.text.trim() !== '';
}

/** Writes a stream of records to a file or to standard output, and warns of those that failed. */
export class RecordOutput {
  private readonly destination?: Destination;
  private readonly isTerminal: boolean;

  /** `alsoRead` names the files beside the input that the output must not replace. */
  constructor(
    private readonly options: OutputOptions & Writing,
    private readonly input: Corpus,
    private readonly faults: Faults,
    alsoRead: readonly (string | undefined)[] = [],
  ) {
    const [file, inputs] = [fileOf(options), [...input.paths, ...alsoRead]];
    if (file === undefined) checkStandardOutput(inputs);
    else this.destination = checkDestination(file, inputs);
    this.isTerminal = !this.destination && process.stdout.isTTY;
  }

  async write(batches: Batches, overrides?: WriterOptions): Promise<void> {
    const writer = await createOutputWriter(this.options, {
      ...this.writerOptions(),
      ...overrides,
    });
    const text = textOf(this.watched(batches), writer, (failure) => this.faults.warn(failure));
    await writeOutput(text, this.destination, writer.widen);
    this.faults.summarise();
  }

  /** Whether a file is written under another name first, and so can still be changed or dropped. */
  private get hasDraft(): boolean {
    return this.destination?.draft !== this.destination?.path;
  }

  private writerOptions(): WriterOptions {
    const { input, isTerminal, options } = this;
    const [first] = input.paths;
    const isOneFile = input.paths.length === 1 && first !== STANDARD_INPUT;
    const name = isOneFile ? first : fileOf(options);
    const isLive = input.paths.includes(STANDARD_INPUT) && identityOf(0) === undefined;
    return {
      title: name && basename(name),
      terminal: {
        colour: wantsColour(isTerminal),
        width: (isTerminal && process.stdout.columns) || undefined,
      },
      byteOrderMark: !isTerminal,
      // Rows wait for the header to name their fields, unless somebody is waiting for the rows.
      lookAhead: (isLive && !this.hasDraft) || isTerminal ? 0 : undefined,
      onLoss: (what) => warn(`${options.to} leaves out ${what}`),
      onLateField: (field) => {
        if (this.hasDraft) return true;
        warn(`the field "${field}" came after the header, and is left out; with -o it is kept`);
        return false;
      },
    };
  }

  private async *watched(batches: Batches): Batches {
    // Results on a terminal are their own sign of progress.
    const progress = this.isTerminal ? undefined : new Progress('Written:');
    let [written, hasSentence] = [0, false];
    for await (const batch of batches) {
      yield batch;
      written += batch.length;
      hasSentence ||= batch.some(isSentence);
      if (performance.now() > QUIET_MILLISECONDS)
        progress?.showCount(written, 'sentence', this.input.shareRead?.());
    }
    if (!hasSentence) this.spareEarlierFile();
  }

  private spareEarlierFile(): void {
    const file = fileOf(this.options);
    if (!file || !this.hasDraft || !statSync(file, { throwIfNoEntry: false })?.size) return;
    const problem = 'the input gave no sentence to write, so this file is left as it was';
    throw new SemroleError('BAD_FILE', problem, 'check the input, or remove the file', { file });
  }
}
