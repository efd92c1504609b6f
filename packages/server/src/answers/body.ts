import { parseJson, SemroleError, type LocatedRecord } from '@semrole/core';
import { recordsOf, streamCorpus, type ParseOptions } from '@semrole/corpus-readers';
import {
  discardsTrees,
  inputOf,
  labelOptionsOf,
  openInput,
  type Input,
  type Job,
} from '@semrole/io';
import type { Question } from '../answer.js';
import { isJsonLines, readingOfType } from '../media-types.js';

/** What a request holds: one record, a JSON array of them or a document, or JSON Lines. */
export interface Body {
  shape: 'record' | 'array' | 'lines';
  input: Input;
}

const SHAPE_REMEDY =
  'send a record such as {"text": "Bees swarm."}, an array of records, JSON Lines as application/x-ndjson, or a document with its content type or `from`';
/** Bytes that are parsed at once. */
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

function readingOf(job: Job): ParseOptions {
  const { offsets } = labelOptionsOf(job);
  return { format: 'jsonl', offsets, textColumn: job.textColumn, discardTrees: discardsTrees(job) };
}

export function readLines(bytes: Uint8Array, job: Job): AsyncIterable<LocatedRecord> {
  return streamCorpus(chunksOf(bytes), readingOf(job));
}

/** An item's `line` is its place in the array, from 1. */
function* readItems(items: readonly unknown[], job: Job): Iterable<LocatedRecord> {
  const reading = readingOf(job);
  for (const [index, item] of items.entries()) yield* recordsOf(item, { line: index + 1 }, reading);
}

/** A record fares as it does in a file, except that a single malformed one is refused. */
export async function readBody({ bytes, contentType }: Question, job: Job): Promise<Body> {
  const declared = readingOfType(contentType);
  const { from = declared.from, encoding = declared.encoding } = job;
  if (from !== undefined) {
    const input = await openInput([{ bytes: chunksOf(bytes) }], { ...job, from, encoding });
    return { shape: from === 'jsonl' ? 'lines' : 'array', input };
  }
  if (isJsonLines(contentType))
    return { shape: 'lines', input: inputOf(readLines(bytes, job), job) };
  const value = parseBody(bytes, SHAPE_REMEDY);
  if (Array.isArray(value)) return { shape: 'array', input: inputOf(readItems(value, job), job) };
  const records = recordsOf(value, {}, readingOf(job));
  // One document of another program may hold several sentences.
  if (records.length === 1 && records[0].failure) throw records[0].failure;
  return { shape: records.length > 1 ? 'array' : 'record', input: inputOf(records, job) };
}
