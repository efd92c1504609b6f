import { createHash } from 'node:crypto';
import type { SemroleError } from '@semrole/core';
import {
  isTable,
  jsonOf,
  outputOf,
  textOf,
  type Batches,
  type Labelled,
  type OutputOptions,
} from '@semrole/io';
import { begun, JSON_TYPE, type Answer } from '../answer.js';
import { contentTypeOf } from '../media-types.js';
import type { Query } from '../query.js';
import type { Body } from './body.js';

/** A JSON array, written as its items are labelled. */
export async function arrayAnswer(
  batches: Batches,
  itemOf: (labelled: Labelled) => string,
): Promise<Answer> {
  let written = 0;
  function write(labelled: Labelled): string {
    const item = itemOf(labelled);
    return written++ > 0 ? `,${item}` : item;
  }
  const body = await begun(textOf(batches, { head: '[', write, end: () => ']\n' }));
  return { status: 200, headers: { 'content-type': JSON_TYPE }, body };
}

/** Lets the page run its own script, and no other that a text might smuggle in. It loads nothing. */
async function pagePolicy(): Promise<string> {
  const { htmlPageTail } = await import('@semrole/render');
  const [, script] = htmlPageTail().split(/<\/?script>/);
  const hash = createHash('sha256').update(script).digest('base64');
  return `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
}

/** A table has no place for a failed sentence. It is sent whole, so that a header can count them. */
async function formatAnswer(batches: Batches, job: Query, options: OutputOptions): Promise<Answer> {
  let failed = 0;
  let first: SemroleError | undefined;
  const onFailure = (failure: SemroleError): void => {
    failed++;
    first ??= failure;
  };
  const isHeld = isTable(job.to);
  const body = await begun(outputOf(batches, job, { ...options, isHeld, onFailure }));
  const headers: Answer['headers'] = { 'content-type': contentTypeOf(job.to) };
  if (job.to === 'html') headers['content-security-policy'] = await pagePolicy();
  if (isHeld) headers['semrole-failed'] = String(failed);
  if (isHeld && first)
    headers['semrole-first-failure'] = `${first.code}; line=${first.location.line ?? 1}`;
  return { status: 200, headers, body };
}

export async function gather(batches: Batches): Promise<Labelled[]> {
  const all: Labelled[] = [];
  for await (const batch of batches) all.push(...batch);
  return all;
}

/** Whether a record proves to be a single sentence, and all of its batches again. */
async function loneSentence(
  batches: AsyncIterable<Labelled[]>,
): Promise<[Labelled | undefined, Batches]> {
  const iterator = batches[Symbol.asyncIterator]();
  const taken: Labelled[] = [];
  while (taken.length < 2) {
    const next = await iterator.next();
    if (next.done) return [taken[0], [taken]];
    taken.push(...next.value);
  }
  async function* again(): AsyncGenerator<Labelled[]> {
    yield taken;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [undefined, again()];
}

/** Answers in the format of `to`, or else in the shape that was sent; a document is an array. */
export async function answerLabel(
  shape: Body['shape'],
  labelled: AsyncIterable<Labelled[]>,
  job: Query,
  options: OutputOptions,
): Promise<Answer> {
  const [lone, batches] =
    shape === 'record' && !job.split ? await loneSentence(labelled) : [undefined, labelled];
  if (lone && (lone.failure || job.keepsShape)) {
    const headers = { 'content-type': JSON_TYPE };
    return { status: lone.failure ? 422 : 200, headers, body: `${jsonOf(lone)}\n` };
  }
  if (shape === 'lines' || !job.keepsShape) return formatAnswer(batches, job, options);
  return arrayAnswer(batches, jsonOf);
}
