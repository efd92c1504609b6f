import type { IncomingMessage } from 'node:http';
import { LIMITS, parseRecord, SemroleError, type LocatedRecord } from '@semrole/core';
import { streamCorpus } from '@semrole/corpus-readers';
import { Refusal } from './refusal.js';

/** What a request holds: one record, a JSON array of them, or JSON Lines. */
export interface Body {
  shape: 'record' | 'array' | 'lines';
  records: Iterable<LocatedRecord> | AsyncIterable<LocatedRecord>;
}

const LINES_TYPE = /^application\/(x-)?(ndjson|jsonl|jsonlines)\b/i;
const SHAPE_REMEDY =
  'send a record such as {"text": "Bees swarm."}, an array of records, or JSON Lines as application/x-ndjson';
/** Bytes of JSON Lines that are parsed at once. */
const CHUNK_BYTES = 2 ** 16;

function checkSize(bytes: number): void {
  if (bytes <= LIMITS.lineBytes) return;
  const limit = `${LIMITS.lineBytes / 2 ** 20} MiB`;
  throw new Refusal(413, 'LIMIT_EXCEEDED', `the body is over ${limit}; send it in smaller batches`);
}

async function readBytes(request: IncomingMessage): Promise<Buffer> {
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

function parseJson(bytes: Buffer): unknown {
  try {
    const value: unknown = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    // What is nested too deeply to be written again could never be answered.
    JSON.stringify(value);
    return value;
  } catch (error) {
    const problem = `the body is not usable JSON (${(error as Error).message})`;
    throw new SemroleError('BAD_RECORD', problem, SHAPE_REMEDY);
  }
}

function* chunksOf(bytes: Buffer): Iterable<Uint8Array> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
  }
}

function* linesOf(items: readonly unknown[]): Iterable<Uint8Array> {
  for (const item of items) yield Buffer.from(`${JSON.stringify(item)}\n`);
}

/** Batches go through the JSON Lines reader, so a malformed record fares as it does in a file. */
export async function readBody(request: IncomingMessage): Promise<Body> {
  const bytes = await readBytes(request);
  if (LINES_TYPE.test(request.headers['content-type'] ?? '')) {
    return { shape: 'lines', records: streamCorpus(chunksOf(bytes), { format: 'jsonl' }) };
  }
  const value = parseJson(bytes);
  if (Array.isArray(value)) {
    return { shape: 'array', records: streamCorpus(linesOf(value), { format: 'jsonl' }) };
  }
  return { shape: 'record', records: [{ record: parseRecord(value), location: {} }] };
}
