import type { LocatedRecord } from '@semrole/core';
import { labelInOrder, splitDocument } from '@semrole/pipeline/inference';
import { Command } from 'commander';
import { addCorpusOptions, openCorpus, type CorpusOptions } from '../files/corpus.js';
import { Faults } from '../files/faults.js';
import { addOutputOptions, RecordOutput, type OutputOptions } from '../files/record-output.js';

export function convertCommand(): Command {
  const command = new Command('convert')
    .description('write a corpus in another format')
    .argument('<corpus>', 'a file, folder or named split, or - for standard input');
  return addCorpusOptions(addOutputOptions(command))
    .option('--lines', 'take each line of plain text for one sentence')
    .action(convert);
}

function intoSentences(located: LocatedRecord): LocatedRecord[] {
  if (located.failure) return [located];
  return splitDocument(located.record).map((record) => ({ ...located, record }));
}

async function convert(name: string, options: CorpusOptions & OutputOptions): Promise<void> {
  const faults = new Faults(options.skipInvalid);
  const corpus = await openCorpus(name, options, faults);
  const output = new RecordOutput(options, corpus.paths);
  const batches = labelInOrder(corpus.records, (batch) =>
    corpus.format === 'text' && !options.lines ? batch.flatMap(intoSentences) : batch,
  );
  await output.write(batches, faults);
}
