import type { Labeller } from '../labelling/labeller.js';
import { openFiles, type LabellerSource } from './open-files.js';

/** A labeller of the files that a source names, on its engine. */
export async function openLabeller(source: LabellerSource): Promise<Labeller> {
  if (source.lexicon === undefined) return openFiles(source);
  // Most runs need no reader, and should not wait for one to load.
  const { readLexicon } = await import('@semrole/corpus-readers/node');
  return openFiles(source, { lexicon: await readLexicon(source.lexicon) });
}
