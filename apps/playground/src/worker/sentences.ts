import { formatOfDocument, streamDocument } from '@semrole/documents';
import { splitDocument, splitLocated, type Labeller, type LocatedRecord } from '@semrole/pipeline';
import type { Source } from '../messages.js';

/** So much is labelled between one look at the page's messages and the next. */
const BATCH_CHARACTERS = 1000;

/** The sentences that `semrole label` would find in the same text or file. */
export async function sentencesOf(
  source: Source,
  { language }: Labeller,
): Promise<LocatedRecord[]> {
  const { text, file, textColumn } = source;
  if (file === undefined) {
    return splitDocument({ text }, { language }).map((record) => ({ record, location: {} }));
  }
  const format = formatOfDocument(file);
  const location = { file, line: 1 };
  const blocks = format
    ? streamDocument(text, { format, file, textColumn })
    : [{ record: { text }, location, isProse: true }];
  const sentences: LocatedRecord[][] = [];
  for await (const block of blocks) {
    const record = { file, line: block.location.line, ...block.record };
    sentences.push(splitLocated({ ...block, record }, { language }));
  }
  return sentences.flat();
}

export function* inBatches(sentences: readonly LocatedRecord[]): Iterable<LocatedRecord[]> {
  let [batch, characters] = [[] as LocatedRecord[], 0];
  for (const sentence of sentences) {
    batch.push(sentence);
    characters += sentence.record.text.length + 1;
    if (characters < BATCH_CHARACTERS) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
