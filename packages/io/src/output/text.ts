import { locateErrors, type SemroleError } from '@semrole/core';
import { withinTextLimit } from '@semrole/pipeline';
import type { Job } from '../job.js';
import {
  createOutputWriter,
  type Labelled,
  type OutputWriter,
  type WriterOptions,
} from './writers.js';

/** Labelled records, as they come from the runner. */
export type Batches = Iterable<readonly Labelled[]> | AsyncIterable<readonly Labelled[]>;

/** How the records of a job are written. */
export interface OutputOptions extends WriterOptions {
  /** Told of each record that failed, when its turn comes. */
  onFailure?: (failure: SemroleError) => void;
  /** Gives nothing until everything is labelled, whatever the format. */
  isHeld?: boolean;
  /** Where a long table waits for its header: the temporary folder by default. */
  waitingFolder?: string;
}

/** In characters. A batch is given in parts beyond it, as one string could not hold every batch. */
const LONG_PIECE = 2 ** 20;

/** The text of each batch as soon as it comes. Nothing is given before the first one. */
export async function* textOf(
  batches: Batches,
  writer: OutputWriter,
  onFailure?: OutputOptions['onFailure'],
): AsyncGenerator<string> {
  const write = (labelled: Labelled): string => {
    const text = locateErrors(labelled.location, () => writer.write(labelled));
    if (labelled.failure) onFailure?.(labelled.failure);
    return text;
  };
  let piece = writer.head ?? '';
  for await (const batch of batches) {
    for (const [index, labelled] of batch.entries()) {
      piece += withinTextLimit(labelled, write);
      writer.check?.();
      if (piece === '' || (piece.length < LONG_PIECE && index < batch.length - 1)) continue;
      yield piece;
      piece = '';
    }
  }
  yield piece + writer.end();
}

/** An iterator's items again, once its first has been taken. */
async function* resumed(
  first: IteratorResult<string>,
  rest: AsyncGenerator<string>,
): AsyncGenerator<string> {
  try {
    if (!first.done) yield first.value;
    yield* rest;
  } finally {
    await rest.return(undefined);
  }
}

/** The records in the format of the job, piece by piece. Only a workbook's pieces are bytes. */
export async function* outputOf(
  batches: Batches,
  job: Job,
  options: OutputOptions = {},
): AsyncGenerator<string | Uint8Array> {
  const writer = await createOutputWriter(job, options);
  const text = textOf(batches, writer, options.onFailure);
  const all = resumed(await text.next(), text);
  if (!options.isHeld && !writer.isHeld?.()) return yield* all;
  const { heldBack } = await import('./held-back.js');
  const held = heldBack(all, options.waitingFolder);
  const whole = resumed(await held.next(), held);
  yield* writer.finish?.(whole) ?? whole;
}
