import { locateErrors, type LocatedRecord } from '@semrole/core';
import {
  CORPUS_FORMATS,
  createWriter,
  formatOfName,
  type CorpusWriter,
} from '@semrole/corpus-readers/writers';
import { renderTerminal } from '@semrole/render/terminal';
import type { Command } from 'commander';
import { choiceOption } from '../option-values.js';
import { wantsColour } from '../terminal/colour.js';
import { warn } from '../terminal/messages.js';
import { Progress } from '../terminal/progress.js';
import type { Corpus } from './corpus.js';
import { checkDestination, type Destination } from './destination.js';
import type { Faults } from './faults.js';
import { writeOutput } from './output.js';

const OUTPUT_FORMATS = [...CORPUS_FORMATS, 'pretty', 'html'] as const;

const STANDARD_OUTPUT = ['-', '/dev/stdout'];

/** A short run shows no progress, which would mix with what the next program in a pipe prints. */
const QUIET_MILLISECONDS = 2000;

export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

export interface OutputOptions {
  output?: string;
  to?: OutputFormat;
  skipInvalid?: boolean;
}

export function addOutputOptions(command: Command): Command {
  return command
    .option('-o, --output <file>', 'write to this file, whose ending names the format')
    .addOption(choiceOption('--to <format>', 'the output format', OUTPUT_FORMATS))
    .option('--skip-invalid', 'exit with 0 even if some records are bad');
}

export function formatOfOutput(file = ''): OutputFormat | undefined {
  return /\.html?(\.gz)?$/i.test(file) ? 'html' : formatOfName(file);
}

interface Writer extends CorpusWriter {
  /** What must come before the first record. */
  head?: string;
}

async function htmlWriter(): Promise<Writer> {
  const { htmlPageHead, htmlPageTail, renderHtml } = await import('@semrole/render');
  return { head: htmlPageHead(), write: renderHtml, end: htmlPageTail };
}

function prettyWriter(isTerminal: boolean): Writer {
  const width = (isTerminal && process.stdout.columns) || undefined;
  const options = { colour: wantsColour(isTerminal), width };
  let written = 0;
  return {
    write: (record) => (written++ > 0 ? '\n' : '') + renderTerminal(record, options),
    end: () => '',
  };
}

/** Writes a stream of records to a file or to standard output, and warns of those that failed. */
export class RecordOutput {
  private readonly destination?: Destination;
  private readonly isTerminal: boolean;
  private readonly format: OutputFormat;

  constructor({ output, to }: OutputOptions, inputs: readonly (string | undefined)[]) {
    const isFile = output !== undefined && !STANDARD_OUTPUT.includes(output);
    if (isFile) this.destination = checkDestination(output, inputs);
    this.isTerminal = !this.destination && process.stdout.isTTY;
    this.format = to ?? formatOfOutput(output) ?? (this.isTerminal ? 'pretty' : 'jsonl');
  }

  async write(
    batches: AsyncIterable<readonly LocatedRecord[]>,
    faults: Faults,
    input?: Corpus,
  ): Promise<void> {
    await writeOutput(this.text(batches, faults, input), this.destination);
    faults.summarise();
  }

  private async *text(
    batches: AsyncIterable<readonly LocatedRecord[]>,
    faults: Faults,
    input?: Corpus,
  ): AsyncGenerator<string> {
    const writer = await this.createWriter();
    // Results on a terminal are their own sign of progress.
    const progress = this.isTerminal ? undefined : new Progress('Written:');
    let [head, written] = [writer.head ?? '', 0];
    for await (const batch of batches) {
      const pieces = batch.map(({ record, location, failure }) => {
        if (failure) faults.warn(failure);
        return locateErrors(location, () => writer.write(record));
      });
      yield head + pieces.join('');
      head = '';
      written += batch.length;
      if (performance.now() > QUIET_MILLISECONDS)
        progress?.showCount(written, 'sentence', input?.shareRead?.());
    }
    yield head + writer.end();
  }

  private async createWriter(): Promise<Writer> {
    const { format } = this;
    if (format === 'html') return htmlWriter();
    if (format === 'pretty') return prettyWriter(this.isTerminal);
    return createWriter(format, { onLoss: (what) => warn(`${format} leaves out ${what}`) });
  }
}
