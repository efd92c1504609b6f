import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { SemroleError } from '@semrole/core';
import {
  checkDestination,
  checkJob,
  checkStandardOutput,
  formatOfOutput,
  outputOf,
  STANDARD_INPUT,
  type Batches,
  type Content,
  type Destination,
  type Input,
  type Job,
  type OutputOptions as WritingOptions,
} from '@semrole/io';
import { escapeTerminal } from '@semrole/render/terminal';
import type { OutputOptions } from '../output-options.js';
import { wantsColour } from '../terminal/colour.js';
import { warn } from '../terminal/messages.js';
import { Progress } from '../terminal/progress.js';
import type { Faults } from './faults.js';
import { writeOutput } from './output.js';

const STANDARD_OUTPUT = ['-', '/dev/stdout'];
/** Endings that promise something other than JSON Lines, and that no writer has. */
const FOREIGN_ENDING = /\.(xls|ods|parquet|db|sqlite3?|docx?|pdf|md|ya?ml)$/i;

/** A short run shows no progress, which would mix with what the next program in a pipe prints. */
const QUIET_MILLISECONDS = 2000;

function fileOf({ output }: OutputOptions): string | undefined {
  return output === undefined || STANDARD_OUTPUT.includes(output) ? undefined : output;
}

/** The options with their format: that of --to, else of the file's name, else the stream's. */
export async function jobOf<Options extends OutputOptions>(
  options: Options,
): Promise<Options & Job> {
  const file = fileOf(options);
  const isTerminal = file === undefined && process.stdout.isTTY;
  const named = options.to ?? formatOfOutput(file);
  if (!named && file !== undefined && FOREIGN_ENDING.test(file)) {
    const remedy = 'end its name in .csv, .xlsx, .jsonl or .html, or name the format with --to';
    throw new SemroleError('BAD_OPTION', 'this kind of file cannot be written', remedy, { file });
  }
  if (named === 'xlsx' && isTerminal)
    throw new SemroleError(
      'BAD_OPTION',
      'a terminal cannot show a workbook',
      'name a file with -o',
    );
  const job = { ...options, to: named ?? (isTerminal ? 'pretty' : 'jsonl') };
  await checkJob(job);
  return job;
}

/** A control character in the user's text would command the terminal. Tabs and line breaks stay. */
async function* shown(content: Content): Content {
  for await (const piece of content)
    yield String(piece).replace(/(?:[^\t\r\n]|\r(?!\n))+/g, escapeTerminal);
}

/** Writes a stream of records to a file or to standard output, and warns of those that failed. */
export class RecordOutput {
  private constructor(
    private readonly job: OutputOptions & Job,
    private readonly input: Input,
    private readonly faults: Faults,
    private readonly destination?: Destination,
  ) {}

  /** `alsoRead` names the files beside the input that the output must not replace. */
  static async open(
    job: OutputOptions & Job,
    input: Input,
    faults: Faults,
    alsoRead: readonly (string | undefined)[] = [],
  ): Promise<RecordOutput> {
    const [file, inputs] = [fileOf(job), [...input.paths, ...alsoRead]];
    if (file === undefined) checkStandardOutput(inputs);
    return new RecordOutput(
      job,
      input,
      faults,
      file === undefined ? file : await checkDestination(file, inputs),
    );
  }

  async write(batches: Batches, overrides?: WritingOptions): Promise<void> {
    const { job, input, faults, destination } = this;
    const isTerminal = !destination && process.stdout.isTTY;
    const [first] = input.paths;
    const name = input.paths.length === 1 && first !== STANDARD_INPUT ? first : fileOf(job);
    const content = outputOf(this.watched(batches, isTerminal), job, {
      title: name && basename(name),
      terminal: {
        colour: wantsColour(isTerminal),
        width: (isTerminal && process.stdout.columns) || undefined,
      },
      byteOrderMark: !isTerminal,
      // Nobody reads a file before it is whole, so it always waits for its columns.
      mayAddColumns: () => destination?.draft !== undefined || input.mayAddColumns(),
      waitingFolder: destination?.draft && dirname(destination.draft),
      onLoss: (what) => warn(`${job.to} leaves out ${what}`),
      onFailure: (failure) => faults.warn(failure),
      ...overrides,
    });
    await writeOutput(isTerminal && job.to !== 'pretty' ? shown(content) : content, destination);
    faults.summarise();
  }

  private async *watched(batches: Batches, isTerminal: boolean): Batches {
    // Results on a terminal are their own sign of progress.
    const progress = isTerminal ? undefined : new Progress('Done:');
    let [done, hasSentence] = [0, false];
    for await (const batch of batches) {
      yield batch;
      done += batch.length;
      hasSentence ||= batch.some((each) => !each.failure && each.record.text.trim() !== '');
      if (performance.now() > QUIET_MILLISECONDS)
        progress?.showCount(done, 'sentence', this.input.shareRead());
    }
    const { draft, path: file = '' } = this.destination ?? {};
    if (hasSentence || !draft || !statSync(file, { throwIfNoEntry: false })?.size) return;
    const problem = 'the input gave no sentence to write, so this file is left as it was';
    throw new SemroleError('BAD_FILE', problem, 'check the input, or remove the file', {
      file: fileOf(this.job),
    });
  }
}
