import { existsSync, statSync } from 'node:fs';
import type { WordClusters, WordVectors } from '@semrole/core';
import { readClusters, readVectors } from '@semrole/corpus-readers/node';
import { checkModelDestination } from '@semrole/io';
import { duration, megabytes } from '@semrole/render/terminal';
import type { Command } from 'commander';
import { choiceOption, count, integer, positive } from '../option-values.js';
import { note, warn } from '../terminal/messages.js';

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

/** The checked path of --out. */
export function checkOut(
  { out, vectors, clusters }: RunOptions,
  inputs: readonly (string | undefined)[],
): Promise<string> {
  return checkModelDestination(out, [...inputs, vectors, clusters]);
}

/** Ctrl-C is left to end the process at once, so how to go on is said beforehand. */
export function announceCheckpoints(out: string, resume?: boolean): void {
  const folder = `${out}.checkpoints`;
  if (resume && !existsSync(folder)) warn(`there is no ${folder}, so the run starts afresh`);
  if (!resume && existsSync(folder))
    warn(`without --resume, the run starts afresh, and replaces its checkpoints in ${folder}`);
  note('If this run is interrupted, repeat the command with --resume.');
}
