import type { FrameLexicon } from '@semrole/core';
import { Labeller } from '../labelling/labeller.js';
import { readModel, readParser } from './tensor-files.js';

/** The paths of a labeller's files: plain data, so that any thread can open its own copy. */
export interface LabellerSource {
  model: string;
  /** A parser file, used in place of the model's own parser. */
  syntax?: string;
  /** A model whose parser is so used. */
  syntaxModel?: string;
  /** PropBank frame files, as a folder or an archive. */
  lexicon?: string;
  /** A model whose parser is used only if a sentence needs one and there is no other. */
  fallbackModel?: string;
}

async function loadLexicon(path: string): Promise<FrameLexicon> {
  // Most runs need no reader, and should not wait for one to load.
  const { readLexicon } = await import('@semrole/corpus-readers/node');
  return readLexicon(path);
}

export async function openLabeller(source: LabellerSource): Promise<Labeller> {
  const { model, syntax, syntaxModel, lexicon, fallbackModel } = source;
  const lent = syntaxModel === undefined ? undefined : readModel(syntaxModel).parser;
  return new Labeller(readModel(model), {
    parser: syntax === undefined ? lent : readParser(syntax),
    lexicon: lexicon === undefined ? undefined : await loadLexicon(lexicon),
    fallbackParser: fallbackModel === undefined ? undefined : () => readModel(fallbackModel).parser,
  });
}
