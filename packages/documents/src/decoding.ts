import { SemroleError } from '@semrole/core';
import { getEncoding } from 'encoding-sniffer/sniffer';

type Pieces<Piece> = Iterable<Piece> | AsyncIterable<Piece>;

/** What is known of the bytes of a text. */
export interface TextSource {
  /** The name to give in errors. */
  file?: string;
  /** Any name that `TextDecoder` knows. A byte order mark overrules it. */
  encoding?: string;
  /** Set for a web page, which may declare its encoding. */
  isHtml?: boolean;
}

/** A kind of file that is no text, by its usual ending and its media type. */
export interface BinaryKind {
  ext: string;
  mime: string;
}

/** Enough to tell a file's kind, and to hold a page's `<meta charset>`. */
const HEAD_BYTES = 2 ** 16;
const MARK_BYTES = 3;

/** Prose may start with "BM" or "GIF", so the library is asked only about what is no prose. */
// eslint-disable-next-line no-control-regex
const NO_PROSE = /^%|^\{\\|[\0-\x08]/;

function mayBeBinary(head: Uint8Array): boolean {
  const isUtf16 = encodingOf(head).startsWith('utf-16');
  return !isUtf16 && NO_PROSE.test(String.fromCharCode(...head.subarray(0, 512)));
}

export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  pieces.reduce((start, piece) => (bytes.set(piece, start), start + piece.length), 0);
  return bytes;
}

/** The first bytes, and all of them. Plain text never waits for more than a byte order mark. */
export async function withHead(
  chunks: Pieces<Uint8Array>,
  { isHtml }: TextSource,
): Promise<[head: Uint8Array, all: AsyncIterable<Uint8Array>]> {
  const rest = (async function* () {
    yield* chunks;
  })();
  let head: Uint8Array = new Uint8Array();
  while (head.length < (isHtml || mayBeBinary(head) ? HEAD_BYTES : MARK_BYTES)) {
    const { done, value } = await rest.next();
    if (done) break;
    head =
      head.length > 0
        ? joinBytes([head, value])
        : value.length < HEAD_BYTES
          ? joinBytes([value])
          : value;
  }
  async function* all(): AsyncGenerator<Uint8Array> {
    try {
      yield head;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return [head, all()];
}

/** What a file's first bytes show it to be, if that is no text. */
export async function binaryKindOf(head: Uint8Array): Promise<BinaryKind | undefined> {
  if (!mayBeBinary(head)) return undefined;
  const { fileTypeFromBuffer } = await import('file-type');
  const kind = await fileTypeFromBuffer(head).catch(() => undefined);
  // XML is text, in whichever encoding.
  return kind?.ext === 'xml' ? undefined : kind;
}

export async function refuseBinary(head: Uint8Array, file?: string): Promise<void> {
  const { ext, mime } = (await binaryKindOf(head)) ?? {};
  if (ext === undefined) return;
  const isReadable = /^(gz|zip|tar|tar\.gz|pdf|docx|xlsx)$/.test(ext);
  const remedy = isReadable
    ? `end its name in .${ext}, and name no other format`
    : 'save it as Word (.docx), Excel (.xlsx), PDF, HTML or plain text';
  const kind =
    ext === 'cfb' ? 'an old Office file, or one with a password' : `a ${ext.toUpperCase()} file`;
  throw new SemroleError('UNKNOWN_FORMAT', `this is ${kind} (${mime})`, remedy, { file });
}

/** The encoding of a text: by its byte order mark, by `encoding`, as a page declares, or UTF-8. */
export function encodingOf(head: Uint8Array, { encoding, isHtml }: TextSource = {}): string {
  try {
    const transportLayerEncodingLabel = encoding && new TextDecoder(encoding).encoding;
    const maxBytes = isHtml ? HEAD_BYTES : MARK_BYTES;
    const options = { transportLayerEncodingLabel, defaultEncoding: 'utf-8', maxBytes };
    return new TextDecoder(getEncoding(head, options)).encoding;
  } catch {
    const problem = `the encoding ${encoding ? JSON.stringify(encoding) : 'of the page'} is unknown`;
    const code = encoding ? 'BAD_OPTION' : 'BAD_FILE';
    throw new SemroleError(code, problem, 'use a name such as windows-1252 or utf-16le');
  }
}

/** Bytes as text, without a byte order mark. Bytes that are no text in their encoding are refused. */
export async function* decodeText(
  chunks: Pieces<Uint8Array>,
  source: TextSource = {},
): AsyncIterable<string> {
  const { file } = source;
  const [head, all] = await withHead(chunks, source);
  const decoder = new TextDecoder(encodingOf(head, source), { fatal: true });

  function decode(chunk?: Uint8Array): string {
    try {
      const text = decoder.decode(chunk, { stream: chunk !== undefined });
      // UTF-16 can pass for UTF-8, but for its zero bytes.
      if (chunk !== head || !/\0.\0/.test(text)) return text;
    } catch {
      // The message below says more than the decoder's.
    }
    const other = decoder.encoding === 'utf-8' ? 'windows-1252 or utf-16le' : 'utf-8';
    const problem = `the file is not ${decoder.encoding.toUpperCase()} text`;
    const remedy = `give the file's \`encoding\`, such as ${other}`;
    throw new SemroleError('BAD_FILE', problem, remedy, { file });
  }

  for await (const chunk of all) {
    if (chunk === head) await refuseBinary(head, file);
    yield decode(chunk);
  }
  yield decode();
}
