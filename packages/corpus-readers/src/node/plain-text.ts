import { binaryKindOf, decodeText, encodingOf, type TextSource } from '@semrole/documents/text';
import type { Chunks } from '../lines.js';

/** A file's text as UTF-8. What is UTF-8 already passes as it is, to be checked line by line. */
export async function* utf8Bytes(chunks: Chunks, source: TextSource): AsyncGenerator<Uint8Array> {
  const rest = (async function* () {
    yield* chunks;
  })();
  try {
    const { done, value: first } = await rest.next();
    if (done) return;
    const all = (async function* () {
      yield first;
      yield* rest;
    })();
    if (encodingOf(first, source) === 'utf-8' && !(await binaryKindOf(first))) yield* all;
    else for await (const text of decodeText(all, source)) yield Buffer.from(text);
  } finally {
    await rest.return();
  }
}
