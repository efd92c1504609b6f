import { basename } from 'node:path';
import { readLexicon } from '@semrole/corpus-readers/node';

/** How many frames a release has, with a note for each file that could not be used. */
export async function countFrames(path: string): Promise<{ count: number; notes: string[] }> {
  const notes: string[] = [];
  const { frames } = await readLexicon(path, {
    onDefect: (kind, { file = '' }) => notes.push(`${basename(file)}: ${kind}`),
  });
  return { count: frames.length, notes };
}
