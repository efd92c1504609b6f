import type { LocatedRecord } from '@semrole/core';
import { layerLayout } from '../columns/conll2005-reader.js';
import { columnParser } from '../columns/rows.js';
import { plainName } from '../file-names.js';
import type { CorpusFormat, ParseOptions } from '../formats.js';
import { usableExemplars } from '../framenet/exemplars.js';
import { joinSenses, joinTrees, joinWords } from '../join.js';
import type { Chunks } from '../lines.js';
import { runParser, streamCorpus } from '../parse.js';
import { corpusFiles, findLayerFile, type FileChoice } from './corpus-files.js';

import { utf8Bytes } from './plain-text.js';
import { readFrameExamples } from './read-examples.js';
import { sourceFiles } from './source-files.js';

/** How to read a corpus from a file, a folder or a stream. */
export interface ReadOptions extends ParseOptions, FileChoice {
  /** Any name that `TextDecoder` knows, for all the files: UTF-8 by default. */
  encoding?: string;

  /**
   * Read the annotated examples in PropBank's frame files (release 3.4 or later), without those
   * whose sentences are in the corpora at these paths.
   */
  frameExamples?: { without: readonly string[] };
  /** A corpus with dependency trees for the same sentences, in the same order. */
  trees?: string;
  /** CoNLL-2005's words. By default they are looked for where the shared task put them. */
  words?: string;
  /** CoNLL-2005's senses, likewise. */
  senses?: string;
  /** Told, for a file or a folder, how to ask what share of it has been read. */
  onOpen?: (shareRead: () => number) => void;
}

type Records = AsyncIterable<LocatedRecord>;

const LAYERS = [
  ['words', joinWords],
  ['senses', joinSenses],
] as const;

async function* readLayer(source: string, layer: string, { encoding }: ReadOptions): Records {
  const isLayer = (name: string): boolean => plainName(name).endsWith(`.${layer}`);
  for await (const { path: file, chunks } of sourceFiles(source, isLayer)) {
    yield* runParser(columnParser(layerLayout, file), utf8Bytes(chunks, { file, encoding }), file);
  }
}

function readFile(chunks: Chunks, options: ReadOptions): Records {
  let joined = streamCorpus(utf8Bytes(chunks, options), options);
  for (const [layer, joinLayer] of LAYERS) {
    const found = options[layer] === undefined && findLayerFile(options.file ?? '', layer);
    if (found) joined = joinLayer(joined, readLayer(found, layer, options));
  }
  return joined;
}

async function* readFiles(source: string, options: ReadOptions): Records {
  for await (const { path, chunks, shareRead } of corpusFiles(source, options)) {
    if (shareRead) options.onOpen?.(shareRead);
    yield* readFile(chunks, { ...options, file: path });
  }
}

/**
 * Streams the records of a file, a folder tree, an archive or a stream such as standard input.
 * A malformed sentence is yielded with `failure` set; a file that cannot be read throws.
 */
export function readCorpus(
  source: string | AsyncIterable<Uint8Array>,
  options: ReadOptions = {},
): AsyncIterable<LocatedRecord> {
  let records = typeof source === 'string' ? readFiles(source, options) : readFile(source, options);
  if (typeof source === 'string' && options.exemplars) {
    const documents = options.exemplars === true ? [] : options.exemplars.without;
    const heldOut =
      documents.length > 0 ? readFiles(source, { format: 'framenet', documents }) : [];
    records = usableExemplars(records, heldOut, options);
  }
  if (typeof source === 'string' && options.frameExamples) {
    const heldOut = options.frameExamples.without.map((path) => readFiles(path, {}));
    records = readFrameExamples(source, heldOut, options);
  }
  for (const [layer, joinLayer] of LAYERS) {
    const path = options[layer];
    if (path !== undefined) records = joinLayer(records, readLayer(path, layer, options));
  }
  const { trees, columns, encoding, discardTrees, onDefect } = options;
  return trees === undefined
    ? records
    : joinTrees(records, readFiles(trees, { columns, encoding, discardTrees, onDefect }));
}

/** The format of a file, or of the first corpus file in a folder or archive. */
export async function detectFormat(path: string): Promise<CorpusFormat> {
  let detected: CorpusFormat = 'text';
  const records = readFiles(path, { onFormat: (format) => (detected = format) });
  const iterator = records[Symbol.asyncIterator]();
  await iterator.next();
  await iterator.return?.();
  return detected;
}
