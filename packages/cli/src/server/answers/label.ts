import type { SemroleError } from '@semrole/core';
import { isTable, type OutputFormat } from '../../output/formats.js';
import { textOf } from '../../output/text.js';
import {
  createOutputWriter,
  jsonArrayWriter,
  jsonOf,
  type Labelled,
} from '../../output/writers.js';
import { JSON_TYPE, type Answer } from '../answer.js';
import { Refusal } from '../refusal.js';
import type { Body, Records } from './body.js';
import type { Query } from './query.js';

export type Label = (records: Records) => AsyncIterable<Labelled[]>;

type Batches = Iterable<Labelled[]> | AsyncIterable<Labelled[]>;

const MEDIA_TYPES: Partial<Record<OutputFormat, string>> = {
  jsonl: 'application/x-ndjson',
  events: 'application/x-ndjson',
  allennlp: 'application/x-ndjson',
  csv: 'text/csv',
  tsv: 'text/tab-separated-values',
  html: 'text/html',
  framenet: 'application/xml',
};

/** In characters. Rows repeat their sentence and its fields, so a small body can make a huge table. */
const LONGEST_TABLE = 2 ** 27;

function headersOf(format: OutputFormat): Answer['headers'] {
  return { 'content-type': `${MEDIA_TYPES[format] ?? 'text/plain'}; charset=utf-8` };
}

/** A table has no place for a failed sentence. It is sent whole, so that a header can count them. */
async function tableAnswer(batches: Batches, job: Query): Promise<Answer> {
  const writer = await createOutputWriter(job, { onLateField: () => true });
  let [table, failed] = ['', 0];
  let first: SemroleError | undefined;
  const onFailure = (failure: SemroleError): void => {
    failed++;
    first ??= failure;
  };
  for await (const piece of textOf(batches, writer, onFailure)) {
    if (table.length + piece.length > LONGEST_TABLE) {
      const message = 'the table is over 128 MiB; send smaller batches, or ask for events';
      throw new Refusal(413, 'LIMIT_EXCEEDED', message);
    }
    table += piece;
  }
  const headers = { ...headersOf(job.to), 'semrole-failed': String(failed) };
  if (first) {
    const { code, location } = first;
    Object.assign(headers, { 'semrole-first-failure': `${code}; line=${location.line ?? 1}` });
  }
  return { status: 200, headers, body: writer.widen?.()?.(table) ?? table };
}

async function formatAnswer(batches: Batches, job: Query): Promise<Answer> {
  if (isTable(job.to)) return tableAnswer(batches, job);
  const body = textOf(batches, await createOutputWriter(job));
  return { status: 200, headers: headersOf(job.to), body };
}

export async function gather(batches: Batches): Promise<Labelled[]> {
  const all: Labelled[] = [];
  for await (const batch of batches) all.push(...batch);
  return all;
}

/** Answers in the format of `to`, or else in the shape that was sent; a split document is an array. */
export async function answerLabel(
  { shape, records }: Body,
  job: Query,
  label: Label,
): Promise<Answer> {
  const headers = { 'content-type': JSON_TYPE };
  if (shape === 'record' && !job.split) {
    const [labelled] = await gather(label(records));
    if (!labelled.failure && !job.keepsShape) return formatAnswer([[labelled]], job);
    return { status: labelled.failure ? 422 : 200, headers, body: `${jsonOf(labelled)}\n` };
  }
  if (shape === 'lines' || !job.keepsShape) return formatAnswer(label(records), job);
  return { status: 200, headers, body: textOf(label(records), jsonArrayWriter(jsonOf)) };
}
