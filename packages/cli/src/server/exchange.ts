import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { LIMITS } from '@semrole/core';
import type { Answer } from './answer.js';
import { Refusal } from './refusal.js';

const PROBE_MILLISECONDS = 500;

function checkSize(bytes: number): void {
  if (bytes <= LIMITS.lineBytes) return;
  const limit = `${LIMITS.lineBytes / 2 ** 20} MiB`;
  throw new Refusal(413, 'LIMIT_EXCEEDED', `the body is over ${limit}; send it in smaller batches`);
}

export async function readBytes(request: IncomingMessage): Promise<Buffer> {
  checkSize(Number(request.headers['content-length'] ?? 0));
  const chunks: Buffer[] = [];
  let size = 0;
  // The connection must outlive a refusal, or the client would never hear it.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    checkSize((size += (chunk as Buffer).length));
    chunks.push(chunk as Buffer);
  }
  return Buffer.concat(chunks);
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
