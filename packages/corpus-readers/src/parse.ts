import type { LocatedRecord } from '@semrole/core';
import { conll2005Layout } from './columns/conll2005-reader.js';
import { conll2009Layout } from './columns/conll2009-reader.js';
import { conlluLayout } from './columns/conllu-reader.js';
import { conll2012Layout, propbankLayout } from './columns/ontonotes-reader.js';
import { columnParser } from './columns/rows.js';
import { chooseFormat, isTelling, namingGuess } from './detect.js';
import { formatOfName } from './file-names.js';
import { checkFormat, type CorpusFormat, type ParseOptions, type RecordParser } from './formats.js';
import { FrameNetParser } from './framenet/reader.js';
import { jsonlParser } from './jsonl.js';
import { lineBatches, splitLines, type Chunks, type Line } from './lines.js';
import { textParser } from './text.js';

const PARSERS: Record<CorpusFormat, (options: ParseOptions) => RecordParser> = {
  text: textParser,
  jsonl: jsonlParser,
  allennlp: jsonlParser,
  conllu: (options) => columnParser(conlluLayout(options), options.file),
  up: (options) => columnParser(conlluLayout(options), options.file),
  conll2005: ({ file }) => columnParser(conll2005Layout, file),
  conll2009: (options) => columnParser(conll2009Layout(options), options.file),
  conll2012: ({ file }) => columnParser(conll2012Layout, file),
  propbank: ({ file }) => columnParser(propbankLayout, file),
  framenet: (options) => new FrameNetParser(options),
};

/** Lines held back while none shows the format. */
const LONGEST_HEAD = 1000;

/** The parser of the given format, or one that holds lines back until it can tell the format. */
function corpusParser(options: ParseOptions): RecordParser {
  const head: Line[] = [];
  let parser: RecordParser | undefined;

  function start(format: CorpusFormat): RecordParser {
    checkFormat(format);
    options.onFormat?.(format);
    return PARSERS[format]({ ...options, format });
  }

  /** Until a sound record bears the guess out, each failure names it. */
  function startGuess(format: CorpusFormat): RecordParser {
    const guessed = start(format);
    let isProven = false;
    function judge(located: LocatedRecord): LocatedRecord {
      isProven ||= !located.failure;
      return isProven ? located : namingGuess(located, format);
    }
    return { push: (line) => guessed.push(line).map(judge), end: () => guessed.end().map(judge) };
  }

  function release(): LocatedRecord[] {
    const chosen = (parser ??= startGuess(chooseFormat(head, options.file)));
    return head.splice(0).flatMap((line) => chosen.push(line));
  }

  const isLineText = options.lines && (formatOfName(options.file ?? '') ?? 'text') === 'text';
  const format = options.format ?? (isLineText ? 'text' : undefined);
  if (format !== undefined) return start(format);
  return {
    mayBeArray: true,
    push(line) {
      if (parser) return parser.push(line);
      head.push(line);
      return isTelling(line) || head.length >= LONGEST_HEAD ? release() : [];
    },
    end: () => [...release(), ...(parser?.end() ?? [])],
  };
}

export async function* runParser(
  parser: RecordParser,
  chunks: Chunks,
  file?: string,
): AsyncGenerator<LocatedRecord> {
  for await (const lines of lineBatches(chunks, file, parser.mayBeArray)) {
    for (const line of lines) for (const located of parser.push(line)) yield located;
  }
  yield* parser.end();
}

/** Yields each record as soon as its last line arrives. A malformed one has `failure` set. */
export function streamCorpus(
  chunks: Chunks,
  options: ParseOptions = {},
): AsyncIterable<LocatedRecord> {
  return runParser(corpusParser(options), chunks, options.file);
}

/** The records of a corpus that is already in memory. A malformed one has `failure` set. */
export function parseCorpus(content: string, options: ParseOptions = {}): LocatedRecord[] {
  const parser = corpusParser(options);
  const records = splitLines(content, options.file, parser.mayBeArray).flatMap((line) =>
    parser.push(line),
  );
  return [...records, ...parser.end()];
}
