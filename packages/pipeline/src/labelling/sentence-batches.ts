import type { LocatedRecord } from '@semrole/core';
import { splitLocated, type SplitOptions } from '../stages/text.js';
import { BATCH_TOKENS } from './batches.js';
import { discardLayers } from './layers.js';
import type { DocumentsOptions } from './options.js';

/** Records as the readers of documents and corpora give them. */
export type Records = Iterable<LocatedRecord> | AsyncIterable<LocatedRecord>;

type SentenceOptions = SplitOptions & DocumentsOptions;

const CHARACTERS_A_TOKEN = 6;
/** What a record counts for beyond its words, so that empty ones fill a batch too. */
const RECORD_SIZE = 4;
/** So many readings of a sentence take about as much time and room as labelling it again. */
const READINGS_A_LABELLING = 10;
/** A source that never waits would otherwise keep timers, signals and painting from their turn. */
const TURN_MILLISECONDS = 200;

/** The sentences of prose, or of any record with `split`. Otherwise the record stays whole. */
export function sentencesOf(
  located: LocatedRecord,
  { split, predict = [], language, offsets }: SentenceOptions = {},
): LocatedRecord[] {
  if (located.failure || !(located.isProse || split)) return [located];
  const record = discardLayers(located.record, predict);
  return splitLocated({ ...located, record }, { language, offsets });
}

async function* splitEach(
  records: Records,
  options: SentenceOptions,
): AsyncGenerator<LocatedRecord> {
  for await (const located of records) for (const each of sentencesOf(located, options)) yield each;
}

function sizeOf({ record: { text, tokens = [] } }: LocatedRecord): number {
  return RECORD_SIZE + Math.max(tokens.length, text.length / CHARACTERS_A_TOKEN);
}

/**
 * Splits a stream into sentences, and gives them in batches of whatever has arrived: a batch never
 * waits for more input. If the source fails, all that came before is given first.
 */
export async function* sentenceBatches(
  records: Records,
  options: SentenceOptions = {},
): AsyncGenerator<LocatedRecord[], void> {
  const { batchTokens = BATCH_TOKENS, kBest = 0, scheme } = options;
  const most = batchTokens / (scheme === 'both' ? 2 : 1) / (1 + kBest / READINGS_A_LABELLING);
  const source = splitEach(records, options);
  /** A read that the last batch did not wait for. */
  let reading: Promise<IteratorResult<LocatedRecord>> | undefined;
  try {
    for (let lastTurn = performance.now(); ;) {
      let next: IteratorResult<LocatedRecord> | undefined = await (reading ?? source.next());
      if (next.done) return;
      let timer: ReturnType<typeof setTimeout> | undefined;
      const pause = new Promise<undefined>(
        (resolve) => (timer = setTimeout(resolve, 0, undefined)),
      );
      const batch: LocatedRecord[] = [];
      for (let size = 0; next && !next.done;) {
        batch.push(next.value);
        reading = (size += sizeOf(next.value)) < most ? source.next() : undefined;
        next = reading && (await Promise.race([reading.catch(() => undefined), pause]));
      }
      if (performance.now() - lastTurn > TURN_MILLISECONDS) {
        await pause;
        lastTurn = performance.now();
      }
      clearTimeout(timer);
      yield batch;
    }
  } finally {
    // A generator closes only after its open read, which a silent source may never answer.
    const closing = source.return(undefined);
    if (reading) closing.catch(() => undefined);
    else await closing;
  }
}
