import { encodingOf } from '@semrole/documents/text';

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Enough to tell any format, and few enough to hold. */
const LONGEST_START = 2 ** 16;

/** A file of which a little has been read. */
export interface Started {
  /** The text so far, in which a bad byte is only replaced. */
  text: string;
  /** The whole file again, from its first byte. */
  bytes: AsyncIterable<Uint8Array>;
  /** Lets go of a file that will not be read after all. */
  close(): Promise<unknown>;
}

/** Reads until the text `isEnough`, so that a live stream is held up no longer than it must be. */
export async function readStart(
  bytes: Bytes,
  encoding?: string,
  isEnough: (text: string) => boolean = () => false,
): Promise<Started> {
  const rest = (async function* () {
    yield* bytes;
  })();
  const taken: Uint8Array[] = [];
  let text = '';
  let decoder: TextDecoder | undefined;
  do {
    const { value: chunk, done } = await rest.next();
    if (done) break;
    taken.push(chunk);
    decoder ??= new TextDecoder(encodingOf(chunk, { encoding }));
    text += decoder.decode(chunk.subarray(0, LONGEST_START), { stream: true });
  } while (text.length < LONGEST_START / 4 && !isEnough(text));
  async function* again(): AsyncGenerator<Uint8Array> {
    try {
      yield* taken.splice(0);
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return { text, bytes: again(), close: () => rest.return() };
}
