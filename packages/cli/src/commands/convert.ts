import { sentencesFrom } from '@semrole/io';
import { Command } from 'commander';
import { Faults } from '../files/faults.js';
import { openNamed } from '../files/input.js';
import { jobOf, RecordOutput } from '../files/record-output.js';
import { addInputOptions } from '../input-options.js';
import { addOutputOptions, type OutputOptions } from '../output-options.js';

export function convertCommand(): Command {
  const command = new Command('convert')
    .description('write a corpus or labelled records in another format')
    .argument('<corpus...>', 'files, folders or named splits, or - for standard input');
  return addInputOptions(addOutputOptions(command))
    .option('--language <tag>', 'of a corpus whose events are written (default: en)')
    .action(convert);
}

async function convert(names: string[], options: OutputOptions): Promise<void> {
  const job = await jobOf(options);
  const faults = new Faults(job.skipInvalid);
  const input = await openNamed(names, job, faults, true);
  const output = await RecordOutput.open(job, input, faults);
  await output.write(sentencesFrom(input, job));
}
