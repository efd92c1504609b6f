import { LIMITS, tooLarge } from '../limits.js';

const KEYWORD = new TextEncoder().encode('stream');
const [LINE_FEED, CARRIAGE_RETURN] = [10, 13];
/** A smaller stream cannot unpack to anything large, unless it is packed twice. */
const SMALL = 2 ** 13;
const DICTIONARY_BYTES = 400;
const PIECE = 2 ** 14;

function nextKeyword(bytes: Uint8Array, from: number): number {
  let at = bytes.indexOf(KEYWORD[0], from);
  while (at >= 0 && !KEYWORD.every((byte, index) => bytes[at + index] === byte))
    at = bytes.indexOf(KEYWORD[0], at + 1);
  return at;
}

/** What packed bytes unpack to, counted no further than the limit. */
async function unpackedSize(packed: Uint8Array, times: number): Promise<number> {
  let [start, size] = [0, 0];
  let stream = new ReadableStream<Uint8Array<ArrayBuffer>>({
    pull: (queue) =>
      start < packed.length ? queue.enqueue(packed.slice(start, (start += PIECE))) : queue.close(),
  });
  for (let count = 0; count < times; count++)
    stream = stream.pipeThrough(new DecompressionStream('deflate'));
  const reader = stream.getReader();
  try {
    for (let next; size <= LIMITS.pdfStreamBytes && !(next = await reader.read()).done;)
      size += next.value.length;
    await reader.cancel();
  } catch {
    // What cannot be unpacked is for PDF.js to judge.
  }
  return size;
}

/** PDF.js unpacks a page's content whole, however large, so each stream but the pictures is measured first. */
export async function refuseHugeStreams(bytes: Uint8Array): Promise<void> {
  let total = 0;
  for (let at = nextKeyword(bytes, 0), end; at >= 0; at = end) {
    end = nextKeyword(bytes, at + KEYWORD.length);
    const before = String.fromCharCode(...bytes.subarray(Math.max(at - DICTIONARY_BYTES, 0), at));
    if (before.endsWith('end')) continue;
    const dictionary = before.slice(before.lastIndexOf(' obj') + 1);
    const times = Math.min(dictionary.match(/\/Fl(?:ateDecode)?\b/g)?.length ?? 0, 4);
    let start = at + KEYWORD.length;
    while (bytes[start] === LINE_FEED || bytes[start] === CARRIAGE_RETURN) start++;
    const packed = bytes.subarray(start, end < 0 ? undefined : end);
    if (
      times === 0 ||
      /\/(?:Image|EmbeddedFile)\b/.test(dictionary) ||
      (times === 1 && packed.length < SMALL)
    )
      continue;
    const size = await unpackedSize(packed, times);
    if (size > LIMITS.pdfStreamBytes) throw tooLarge('a page unpacks to', LIMITS.pdfStreamBytes);
    if ((total += size) > LIMITS.unpackedBytes)
      throw tooLarge('its pages unpack to', LIMITS.unpackedBytes);
  }
}
