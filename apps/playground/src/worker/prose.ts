import { SemroleError, type LocatedRecord } from '@semrole/core';
import { streamDocument } from '@semrole/documents';
import type { Source } from '../messages.js';

/** A tab holds every record in memory, where the command streams them. Markup does not count. */
const MOST_CHARACTERS = 500_000;

async function* blocksOf({ content, file, textColumn }: Source): AsyncIterable<LocatedRecord> {
  if (typeof content === 'string') {
    yield { record: { text: content }, location: {} };
    return;
  }
  for await (const block of streamDocument(content, { file, textColumn })) {
    const { location, record } = block;
    yield { ...block, record: { file: location.file, line: location.line, ...record } };
  }
}

/** All the prose of a text or a file, as `semrole label` would read it. */
export async function proseOf(source: Source): Promise<LocatedRecord[]> {
  const blocks: LocatedRecord[] = [];
  let characters = 0;
  for await (const block of blocksOf(source)) {
    blocks.push(block);
    characters += block.record.text.length;
    if (characters <= MOST_CHARACTERS) continue;
    const problem = `its text is over ${MOST_CHARACTERS.toLocaleString('en')} characters`;
    throw new SemroleError('LIMIT_EXCEEDED', problem, 'label it with the semrole command');
  }
  return blocks;
}
