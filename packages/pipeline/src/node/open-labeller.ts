import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { locateErrors, type FrameLexicon, type Tensors } from '@semrole/core';
import { Glosses } from '../glosses/glosses.js';
import { Labeller } from '../labelling/labeller.js';
import { Model } from '../model/model.js';
import { readModel, readParser, readTensors } from './tensor-files.js';

/** The paths of a labeller's files: plain data, so that any thread can open its own copy. */
export interface LabellerSource {
  model: string;
  /** The tensors of `model`, if `shareModel` has read them already. */
  tensors?: Tensors;
  /** A parser file, used in place of the model's own parser. */
  syntax?: string;
  /** A model whose parser is so used. */
  syntaxModel?: string;
  /** Frame files, as a folder or an archive. */
  lexicon?: string;
  /** A bundled model, which lends an English one its glosses, and its parser if there is no other. */
  fallbackModel?: string;
}

/** The same source with its model read once, into memory that all threads share. */
export function shareModel(source: LabellerSource): LabellerSource {
  const { model, tensors = readTensors('model', model, { isShared: true }) } = source;
  return { ...source, tensors };
}

function openModel({ model: file, tensors }: LabellerSource): Model {
  return tensors ? locateErrors({ file }, () => new Model(tensors)) : readModel(file);
}

async function loadLexicon(path: string): Promise<FrameLexicon> {
  // Most runs need no reader, and should not wait for one to load.
  const { readLexicon } = await import('@semrole/corpus-readers/node');
  return readLexicon(path);
}

/** The bundled models keep their glosses in a file beside them. */
function glossesBeside(models: readonly string[]): Glosses | undefined {
  const file = models.map((model) => join(dirname(model), 'glosses.jsonl')).find(existsSync);
  return file === undefined ? undefined : new Glosses(readFileSync(file), file);
}

export async function openLabeller(source: LabellerSource): Promise<Labeller> {
  const { model, syntax, syntaxModel, lexicon, fallbackModel } = source;
  const lent = syntaxModel === undefined ? undefined : readModel(syntaxModel).parser;
  return new Labeller(openModel(source), {
    parser: syntax === undefined ? lent : readParser(syntax),
    glosses: glossesBeside([fallbackModel ?? model, model]),
    lexicon: lexicon === undefined ? undefined : await loadLexicon(lexicon),
    fallbackParser: fallbackModel === undefined ? undefined : () => readModel(fallbackModel).parser,
  });
}
