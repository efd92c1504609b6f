import type { Labeller } from '../labelling/labeller.js';
import { openFiles, type LabellerSource } from './open-files.js';
import { readTensors } from './tensor-files.js';

export type { LabellerSource };

/** The same source with its model read once, into memory that all threads share. */
export function shareModel(source: LabellerSource): LabellerSource {
  const { model, tensors = readTensors('model', model, { isShared: true }) } = source;
  return { ...source, tensors };
}

/** A labeller of the files that a source names, on its engine. */
export async function openLabeller(source: LabellerSource): Promise<Labeller> {
  if (source.lexicon === undefined) return openFiles(source);
  // Most runs need no reader, and should not wait for one to load.
  const { readLexicon } = await import('@semrole/corpus-readers/node');
  return openFiles(source, { lexicon: await readLexicon(source.lexicon) });
}
