import { withOffsets, type LocatedRecord } from '@semrole/core';
import { labelInOrder, sentencesOf } from '@semrole/pipeline/inference';
import { Command } from 'commander';
import { Faults } from '../files/faults.js';
import { addInputOptions, openInput, type InputOptions } from '../input/open.js';
import { offsetsOf } from '../output/formats.js';
import { addOutputOptions, type OutputOptions } from '../output/options.js';
import { RecordOutput, withFormat } from '../output/record-output.js';

export function convertCommand(): Command {
  const command = new Command('convert')
    .description('write a corpus or labelled records in another format')
    .argument('<corpus...>', 'files, folders or named splits, or - for standard input');
  return addInputOptions(addOutputOptions(command))
    .option('--lines', 'take each line of plain text for one sentence')
    .option('--language <tag>', 'of a corpus whose events are written (default: en)')
    .action(convert);
}

async function convert(names: string[], given: InputOptions & OutputOptions): Promise<void> {
  const options = withFormat(given);
  const offsets = offsetsOf(options);
  const faults = new Faults(options.skipInvalid);
  const input = await openInput(names, { ...options, offsets }, faults);
  const output = new RecordOutput(options, input, faults);
  const counted = (located: LocatedRecord): LocatedRecord =>
    offsets ? { ...located, record: withOffsets(located.record, offsets) } : located;
  const split = (located: LocatedRecord): LocatedRecord[] => sentencesOf(located, { offsets });
  await output.write(labelInOrder(input.records, (batch) => batch.map(counted), { split }));
}
