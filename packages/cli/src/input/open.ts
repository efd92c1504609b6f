import type { LocatedRecord, OffsetUnit } from '@semrole/core';
import type { Command } from 'commander';
import { addCorpusOptions, openCorpus, type Corpus, type CorpusOptions } from '../files/corpus.js';
import type { Faults } from '../files/faults.js';

export interface InputOptions extends CorpusOptions {
  textColumn?: string;
  offsets?: OffsetUnit;
  /** The layers that will be discarded, and so need not be sound. */
  predict?: readonly string[];
  /** The file that is being written, which is never read. */
  output?: string;
  /** Give `file` and `line` to the records of corpora too, as those of prose always have. */
  placesAll?: boolean;
}

export function addInputOptions(command: Command): Command {
  return addCorpusOptions(command).option(
    '--text-column <name>',
    'the column of a table, or the field of JSON, that holds the text (default: text)',
  );
}

/** Opens files, folders, archives, named splits or standard input, as one stream. */
export async function openInput(
  names: readonly string[],
  options: InputOptions,
  faults: Faults,
): Promise<Corpus> {
  const corpora = await Promise.all(names.map((name) => openCorpus(name, options, faults)));
  async function* records(): AsyncGenerator<LocatedRecord> {
    for (const corpus of corpora) yield* corpus.records;
  }
  return {
    name: names.join(', '),
    paths: corpora.flatMap(({ paths }) => paths),
    get format() {
      return corpora[0].format;
    },
    records: { [Symbol.asyncIterator]: records },
  };
}
