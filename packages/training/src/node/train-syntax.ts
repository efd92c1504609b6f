import { join } from 'node:path';
import type { Sentence } from '@semrole/core';
import type { EngineName } from '@semrole/kernels';
import { loadEngine } from '@semrole/pipeline/node';
import { trainParser, type Parser, type ParserOptions } from '@semrole/syntax';
import { checkpointFile } from './checkpoints.js';

export interface TrainSyntaxOptions extends Omit<ParserOptions, 'engine' | 'checkpoint'> {
  engine?: EngineName;
  /** A folder for the state after each epoch. Remove it once the parser is saved. */
  checkpoints?: string;
  /** Goes on from the checkpoint, if there is one. */
  resume?: boolean;
}

/** As `trainParser`, with checkpoints. A resumed run ends with the same bytes as an unbroken one. */
export async function trainSyntax(
  treebank: readonly Sentence[],
  { engine, checkpoints, resume, ...options }: TrainSyntaxOptions = {},
): Promise<Parser> {
  // Labelling should not wait for the trainer to load.
  const { trainingLanguage } = await import('../training/language.js');
  return trainParser(treebank, {
    ...options,
    language: trainingLanguage(treebank, options),
    engine: await loadEngine(engine),
    checkpoint: checkpoints
      ? checkpointFile(join(checkpoints, 'parser.safetensors'), resume)
      : undefined,
  });
}
