import { once, setMaxListeners } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Answer } from './answer.js';
import { busy, Refusal } from './refusal.js';

const PROBE_MILLISECONDS = 500;

const MEBIBYTE = 2 ** 20;
const LARGEST_BODY = 64 * MEBIBYTE;
/** Of all open requests together. */
const MOST_HELD = 512 * MEBIBYTE;

function checkSize(bytes: number): void {
  if (bytes <= LARGEST_BODY) return;
  const limit = `${LARGEST_BODY / MEBIBYTE} MiB`;
  throw new Refusal(413, 'LIMIT_EXCEEDED', `the body is over ${limit}; send it in smaller batches`);
}

function checkEncoding({ headers: { 'content-encoding': coding = '' } }: IncomingMessage): void {
  // Some clients name their character set here.
  if (/^(identity|utf-?8|)$/i.test(coding)) return;
  const message = `the body is compressed with ${coding}; send it as it is`;
  throw new Refusal(415, 'BAD_ENCODING', message, { 'accept-encoding': 'identity' });
}

/** Reads whole bodies, each of which counts as held until its `signal` is aborted. */
export function bodyReader(): (request: IncomingMessage, signal: AbortSignal) => Promise<Buffer> {
  let held = 0;
  return async (request, signal) => {
    checkEncoding(request);
    checkSize(Number(request.headers['content-length'] ?? 0));
    const chunks: Buffer[] = [];
    let size = 0;
    signal.addEventListener('abort', () => (held -= size));
    // The connection must outlive a refusal, or the client would never hear it.
    for await (const chunk of request.iterator({
      destroyOnReturn: false,
    }) as AsyncIterable<Buffer>) {
      signal.throwIfAborted();
      [size, held] = [size + chunk.length, held + chunk.length];
      checkSize(size);
      if (held > MOST_HELD) throw busy('the server holds too many large requests');
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  };
}

/**
 * A client that has left and one that has only finished sending look alike, until something is
 * written to them. An interim answer draws a reset from the first, which the next write then meets.
 */
function probing(request: IncomingMessage, response: ServerResponse): () => void {
  let mayInterrupt = request.httpVersion === '1.1';
  return () => {
    if (!request.socket.readableEnded) return;
    if (mayInterrupt && !response.headersSent) response.writeContinue();
    else request.socket.write('');
    mayInterrupt = false;
  };
}

/** Aborted once the answer is sent, or can no longer be. */
export function watchClient(request: IncomingMessage, response: ServerResponse): AbortSignal {
  const { socket } = request;
  const over = new AbortController();
  // Every batch of the request listens.
  setMaxListeners(0, over.signal);
  const probe = setInterval(probing(request, response), PROBE_MILLISECONDS);
  function end(): void {
    clearInterval(probe);
    socket.off('close', end);
    over.abort();
  }
  // A response that waits behind another on its connection hears nothing of the socket.
  socket.setMaxListeners(0).on('close', end);
  response.on('close', end).on('timeout', () => {
    // Silence is the client's fault only if the server is waiting for it.
    if (!request.complete || response.writableLength > 0) response.destroy();
  });
  return over.signal;
}

/** Takes the pieces of the body no faster than the client reads them. */
export async function send(
  response: ServerResponse,
  { status, headers, body }: Answer,
  signal: AbortSignal,
): Promise<void> {
  response.statusCode = status;
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  if (typeof body === 'string') return void response.end(body);
  for await (const piece of body) {
    if (!response.write(piece)) await once(response, 'drain', { signal });
  }
  response.end();
}
