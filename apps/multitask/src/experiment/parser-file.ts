import { unnestTensors, type Tensors } from '@semrole/core';
import { readTensors } from '@semrole/pipeline/node';

/** A file from `train-syntax`, or a model with a parser inside. */
export interface ParserFile {
  path: string;
  kind: 'parser' | 'model';
}

export function readParserTensors({ path, kind }: ParserFile): Tensors {
  const tensors = readTensors(kind, path);
  return kind === 'parser' ? tensors : (unnestTensors('parser', tensors) ?? {});
}
