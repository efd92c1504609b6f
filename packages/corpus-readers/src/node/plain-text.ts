import { SemroleError } from '@semrole/core';
import { notText, type Chunks } from '../lines.js';

export interface TextSource {
  file?: string;
  /** Any name that `TextDecoder` knows. */
  encoding?: string;
}

const UTF16_MARKS: Partial<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** Prose may start with "BM" or "GIF", so the library is asked only about what is no prose. */
// eslint-disable-next-line no-control-regex
const NO_PROSE = /^%|^\{\\|[\0-\x08]/;

const PACKED = /^(gz|zip|tar|tar\.gz)$/;

function decoderOf(encoding = 'utf-8'): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    const problem = `the encoding ${JSON.stringify(encoding)} is unknown`;
    throw new SemroleError('BAD_OPTION', problem, 'use a name such as windows-1252 or utf-16le');
  }
}

async function refuseOtherKinds(start: Uint8Array, { file, encoding }: TextSource): Promise<void> {
  const head = Buffer.from(start.subarray(0, 512));
  const marked = UTF16_MARKS[head.toString('hex', 0, 2)];
  if (marked && marked !== decoderOf(encoding).encoding) {
    const remedy = `give ${marked} as \`encoding\`, or save the file as UTF-8`;
    throw new SemroleError('BAD_FILE', 'the file is UTF-16 text', remedy, { file });
  }
  if (marked || !NO_PROSE.test(head.toString('latin1'))) return;
  const { fileTypeFromBuffer } = await import('file-type');
  const kind = await fileTypeFromBuffer(start).catch(() => undefined);
  // XML is text, in whichever encoding.
  if (!kind || kind.ext === 'xml') return;
  throw new SemroleError(
    'UNKNOWN_FORMAT',
    `this is a ${kind.ext.toUpperCase()} file (${kind.mime})`,
    PACKED.test(kind.ext)
      ? `unpack it, or end its name in .${kind.ext}`
      : 'save its text as plain text, Markdown, HTML or CSV',
    { file },
  );
}

/** The same bytes, unless they start as a PDF, an archive or the like. */
async function* textBytes(chunks: Chunks, source: TextSource): AsyncGenerator<Uint8Array> {
  let isFirst = true;
  for await (const chunk of chunks) {
    if (isFirst) await refuseOtherKinds(chunk, source);
    isFirst = false;
    yield chunk;
  }
}

export async function* decodedText(chunks: Chunks, source: TextSource): AsyncGenerator<string> {
  const decoder = decoderOf(source.encoding);
  function decode(chunk?: Uint8Array): string {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw notText('file', decoder.encoding).at({ file: source.file });
    }
  }
  for await (const chunk of textBytes(chunks, source)) yield decode(chunk);
  yield decode();
}

/** A file's text as UTF-8, which the readers of corpora check line by line. */
export async function* utf8Bytes(chunks: Chunks, source: TextSource): AsyncGenerator<Uint8Array> {
  if (source.encoding === undefined) yield* textBytes(chunks, source);
  else for await (const text of decodedText(chunks, source)) yield Buffer.from(text);
}
