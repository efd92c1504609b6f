import { existsSync } from 'node:fs';
import type { LocatedRecord } from '@semrole/core';
import { streamDocument } from '@semrole/documents';
import { discardsTrees, openCorpus, STANDARD_INPUT, type Corpus } from '../files/corpus.js';
import type { Faults } from '../files/faults.js';
import { isDocumentFormat, type InputOptions } from './options.js';

export { addInputOptions, type InputOptions } from './options.js';

/** Opens files, folders, archives, named splits or standard input, as one stream. */
export async function openInput(
  names: readonly string[],
  options: InputOptions,
  faults: Faults,
): Promise<Corpus> {
  const { MixedReader } = await import('./mixed-reader.js');
  const { from, textColumn, offsets } = options;
  const mixed = new MixedReader(options, names.length > 1);
  // To the readers of corpora a document is text, so that they claim none of a folder's files.
  const asCorpus = { ...options, from: isDocumentFormat(from) ? 'text' : from } as const;
  const reading = { mixed, textColumn, offsets, discardTrees: discardsTrees(options) };
  const corpora = await Promise.all(
    names.map((name) => openCorpus(name, asCorpus, faults, reading)),
  );
  const name = names.join(', ');
  let [current] = corpora;

  async function* records(): AsyncGenerator<LocatedRecord> {
    // A mistyped path is refused by its reader, and before any work if that reader goes first.
    const missing = corpora.filter(
      ({ paths: [path] }) => path !== STANDARD_INPUT && !existsSync(path),
    );
    for (current of [...missing, ...corpora]) yield* current.records;
    const hasNamedSplit = corpora.some((corpus) => corpus.paths[0] !== corpus.name);
    if (!mixed.hasRead && !hasNamedSplit) throw mixed.unread.asError(name);
    mixed.unread.warn();
  }

  function shareRead(): number {
    return (corpora.indexOf(current) + (current.shareRead?.() ?? 0)) / corpora.length;
  }

  return {
    name,
    paths: corpora.flatMap(({ paths }) => paths),
    get format() {
      return current.format;
    },
    get shareRead() {
      return current.shareRead && shareRead;
    },
    records: { [Symbol.asyncIterator]: records },
  };
}

async function* textRecords(text: string, options: InputOptions): AsyncGenerator<LocatedRecord> {
  const { from: format = 'text', lines, textColumn, offsets } = options;
  if (isDocumentFormat(format)) yield* streamDocument(text, { format, textColumn, offsets });
  else if (format === 'text' && !lines) yield { record: { text }, location: {}, isProse: true };
  else {
    const { parseCorpus } = await import('@semrole/corpus-readers');
    const discardTrees = discardsTrees(options);
    yield* parseCorpus(text, { format, lines, textColumn, offsets, discardTrees });
  }
}

/** Opens a text from the command line. Plain prose waits for no reader to load. */
export function openText(text: string, options: InputOptions): Corpus {
  const { from = 'text' } = options;
  const format = isDocumentFormat(from) ? 'text' : from;
  return { name: 'the text', paths: [], format, records: textRecords(text, options) };
}
