import { existsSync, rmSync, statSync } from 'node:fs';
import type { WordClusters, WordVectors } from '@semrole/core';
import { readClusters, readVectors } from '@semrole/corpus-readers/node';
import { checkModelDestination } from '@semrole/io';
import type { Command } from 'commander';
import { choiceOption, count, integer, positive } from '../option-values.js';
import { note, warn } from '../terminal/messages.js';
import { duration, megabytes } from '../terminal/wording.js';

/** What `train` and `train-syntax` have in common. */
export interface RunOptions {
  out: string;
  vectors?: string;
  clusters?: string;
  language?: string;
  resume?: boolean;
  skipInvalid?: boolean;
}

export function addRunOptions(command: Command): Command {
  return command
    .requiredOption('-o, --out <file>', 'the file to write')
    .option('--language <tag>', 'the language of the text, such as de or zh (default: en)')
    .option('--vectors <file>', 'word vectors in the text format of GloVe')
    .option('--clusters <file>', 'Brown clusters')
    .option('--resume', 'go on from the last epoch of an interrupted run')
    .option('--skip-invalid', 'leave out malformed records rather than stop')
    .option('--seed <n>', 'the random seed (default: 1)', integer)
    .option(
      '--epochs <n>',
      'the most passes over the data (default in train: 5, more for a tiny corpus, 10 with --init)',
      count,
    )
    .option('--rate <number>', 'the learning rate (default in train: 0.05)', positive)
    .addOption(choiceOption('--engine <name>', 'wasm by default', ['wasm', 'tfjs']));
}

export async function readWordResources({
  vectors,
  clusters,
}: RunOptions): Promise<{ vectors?: WordVectors; clusters?: WordClusters }> {
  return {
    vectors: vectors === undefined ? undefined : await readVectors(vectors),
    clusters: clusters === undefined ? undefined : await readClusters(clusters),
  };
}

export function announceWritten(path: string): void {
  note(`Wrote ${path} (${megabytes(statSync(path).size)}) after ${duration(performance.now())}.`);
}

/** The files of a training run: its result, and the checkpoints that lie beside it until then. */
export class RunFiles {
  readonly checkpoints: string;

  private constructor(
    readonly out: string,
    private readonly resume: boolean,
  ) {
    this.checkpoints = `${out}.checkpoints`;
  }

  static async open(
    options: RunOptions,
    inputs: readonly (string | undefined)[],
  ): Promise<RunFiles> {
    const { out, vectors, clusters, resume = false } = options;
    return new RunFiles(await checkModelDestination(out, [...inputs, vectors, clusters]), resume);
  }

  /** Ctrl-C is left to end the process at once, so how to go on is said beforehand. */
  begin(): void {
    const areThere = existsSync(this.checkpoints);
    if (this.resume && !areThere) warn(`there is no ${this.checkpoints}, so the run starts afresh`);
    if (!this.resume && areThere) {
      warn(`without --resume, the first epoch will replace what is in ${this.checkpoints}`);
    }
    note('If this run is interrupted, repeat the command with --resume.');
  }

  finish(): void {
    rmSync(this.checkpoints, { recursive: true, force: true });
    announceWritten(this.out);
  }
}
