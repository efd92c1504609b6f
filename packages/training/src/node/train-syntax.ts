import type { Sentence } from '@semrole/core';
import type { EngineName } from '@semrole/kernels';
import { loadEngine, writeParser } from '@semrole/pipeline/node';
import { trainParser, type Parser, type ParserOptions } from '@semrole/syntax';
import { checkpointFile, Checkpoints, type RunFiles } from './checkpoints.js';

/** The options of `trainParser`, with those of files. */
export interface TrainSyntaxOptions extends Omit<ParserOptions, 'engine' | 'checkpoint'>, RunFiles {
  engine?: EngineName;
}

/** As `trainParser`, with checkpoints. A resumed run ends with the same bytes as an unbroken one. */
export async function trainSyntax(
  treebank: readonly Sentence[],
  { engine, out, checkpoints: folder, resume, ...options }: TrainSyntaxOptions = {},
): Promise<Parser> {
  // Labelling should not wait for the trainer to load.
  const { trainingLanguage } = await import('../training/language.js');
  const checkpoints = new Checkpoints({ out, checkpoints: folder, resume });
  const parser = trainParser(treebank, {
    ...options,
    language: trainingLanguage(treebank, options),
    engine: await loadEngine(engine),
    checkpoint: checkpointFile(checkpoints.claim('parser'), resume),
  });
  if (out !== undefined) await writeParser(out, parser).then(() => checkpoints.remove());
  return parser;
}
