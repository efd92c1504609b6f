import type { LocatedRecord } from '@semrole/core';

const CHARACTERS_PER_TOKEN = 6;
/** What a record counts for beyond its words, so that empty ones fill a batch too. */
const RECORD_SIZE = 4;
/** A source that never waits would otherwise keep timers, signals and painting from their turn. */
const TURN_MILLISECONDS = 200;

function sizeOf({ record: { text, tokens = [] } }: LocatedRecord): number {
  return RECORD_SIZE + Math.max(tokens.length, text.length / CHARACTERS_PER_TOKEN);
}

/** Takes from a source, at each call, the records that it can give without waiting. */
export class BatchReader {
  private readonly source: AsyncIterator<LocatedRecord>;
  /** A read that the last batch did not wait for. */
  private reading?: Promise<IteratorResult<LocatedRecord>>;
  private isClosed = false;
  private lastTurn = performance.now();

  /** A batch ends with the record that brings it to `mostTokens`. */
  constructor(
    records: AsyncIterable<LocatedRecord>,
    private readonly mostTokens: number,
  ) {
    this.source = records[Symbol.asyncIterator]();
  }

  /** Waits for the first record only. Empty at the end of the source, and once closed. */
  async take(): Promise<LocatedRecord[]> {
    if (performance.now() - this.lastTurn > TURN_MILLISECONDS) {
      await new Promise((resolve) => setTimeout(resolve, 0));
      this.lastTurn = performance.now();
    }
    const batch: LocatedRecord[] = [];
    let timer: ReturnType<typeof setTimeout> | undefined;
    let pause: Promise<undefined> | undefined;
    for (let size = 0; size < this.mostTokens && !this.isClosed;) {
      this.reading ??= this.source.next();
      // A failed read stays in `reading`, and is thrown once the records before it are given.
      const next = await (pause
        ? Promise.race([this.reading.catch(() => undefined), pause])
        : this.reading);
      if (!next || next.done) break;
      this.reading = undefined;
      batch.push(next.value);
      size += sizeOf(next.value);
      pause ??= new Promise((resolve) => (timer = setTimeout(resolve, 0, undefined)));
    }
    clearTimeout(timer);
    return this.isClosed ? [] : batch;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    const closing = this.source.return?.();
    // A generator closes only after its open read, which a silent source may never answer.
    if (this.reading) closing?.catch(() => undefined);
    else await closing;
  }
}
