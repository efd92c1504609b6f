import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Tensors } from '@semrole/core';
import type { EngineChoice } from '@semrole/encoders';
import type { Parser } from '@semrole/syntax';
import { Glosses } from '../glosses/glosses.js';
import { Labeller } from '../labelling/labeller.js';
import type { LabellerOptions } from '../labelling/options.js';
import { chooseEngine } from './encoder-engine.js';
import { modelOf, readModel, readParser } from './tensor-files.js';

/** The paths of a labeller's files, and its engine: plain data, so that any thread can open it. */
export interface LabellerSource extends EngineChoice {
  model: string;
  /** The tensors of `model`, if a pool has read them already into memory that its threads share. */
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

/** The bundled models keep their glosses in a file beside them. This reads the first that is there. */
export function readGlosses(folders: readonly string[]): Glosses | undefined {
  const file = folders.map((folder) => join(folder, 'glosses.jsonl')).find(existsSync);
  return file === undefined ? undefined : new Glosses(readFileSync(file), file);
}

function parserOf({ syntax, syntaxModel }: LabellerSource): Parser | undefined {
  if (syntax !== undefined) return readParser(syntax);
  return syntaxModel === undefined ? undefined : readModel(syntaxModel).parser;
}

/** Opens all of a source but its frame files. What `options` gives is not read. */
export async function openFiles(
  source: Omit<LabellerSource, 'lexicon'>,
  options: LabellerOptions = {},
): Promise<Labeller> {
  const { model: file, tensors, fallbackModel: lender } = source;
  const model = modelOf(file, tensors);
  const {
    parser = parserOf(source),
    glosses = readGlosses([lender ?? file, file].map(dirname)),
    fallbackParser = () => (lender && existsSync(lender) ? readModel(lender).parser : undefined),
  } = options;
  const engine = await chooseEngine(model, source);
  return new Labeller(model, { ...options, parser, glosses, fallbackParser }, engine);
}
