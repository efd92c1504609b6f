import { parseJson, SemroleError, stringifyJson, type LocatedRecord } from '@semrole/core';
import { streamCorpus } from '@semrole/corpus-readers';
import type { Job } from '../../labelling.js';
import { offsetsOf } from '../../output/formats.js';
import type { Question } from '../answer.js';

export type Records = Iterable<LocatedRecord> | AsyncIterable<LocatedRecord>;

/** What a request holds: one record, a JSON array of them, or JSON Lines. */
export interface Body {
  shape: 'record' | 'array' | 'lines';
  records: Records;
}

const LINES_TYPE = /^application\/(x-)?(ndjson|jsonl|jsonlines)\b/i;
const SHAPE_REMEDY =
  'send a record such as {"text": "Bees swarm."}, an array of records, or JSON Lines as application/x-ndjson';
/** Bytes of JSON Lines that are parsed at once. */
const CHUNK_BYTES = 2 ** 16;

/** `remedy` says what should have been sent. */
export function parseBody(bytes: Uint8Array, remedy: string): unknown {
  try {
    const value = parseJson(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    // What is nested too deeply to be written again could never be answered.
    JSON.stringify(value);
    return value;
  } catch (error) {
    const problem = `the body is not usable JSON (${(error as Error).message})`;
    throw new SemroleError('BAD_RECORD', problem, remedy);
  }
}

function* chunksOf(bytes: Uint8Array): Iterable<Uint8Array> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
  }
}

function* linesOf(items: readonly unknown[]): Iterable<Uint8Array> {
  for (const item of items) yield Buffer.from(`${stringifyJson(item)}\n`);
}

function read(lines: Iterable<Uint8Array>, job: Job): AsyncIterable<LocatedRecord> {
  const discardTrees = job.predict?.some((layer) => layer === 'trees' || layer === 'tokens');
  return streamCorpus(lines, { format: 'jsonl', offsets: offsetsOf(job), discardTrees });
}

export function readLines(bytes: Uint8Array, job: Job): AsyncIterable<LocatedRecord> {
  return read(chunksOf(bytes), job);
}

/** Everything goes through the JSON Lines reader, so that a record fares as it does in a file. */
export async function readBody({ bytes, contentType }: Question, job: Job): Promise<Body> {
  if (LINES_TYPE.test(contentType)) return { shape: 'lines', records: readLines(bytes, job) };
  const value = parseBody(bytes, SHAPE_REMEDY);
  if (Array.isArray(value)) return { shape: 'array', records: read(linesOf(value), job) };
  const records: LocatedRecord[] = [];
  for await (const { record, failure } of read(linesOf([value]), job)) {
    if (failure) throw new SemroleError(failure.code, failure.problem, failure.remedy);
    records.push({ record, location: {} });
  }
  // One document of another program may hold several sentences.
  return { shape: records.length === 1 ? 'record' : 'array', records };
}
