import { unnestTensors, type Tensors } from '@semrole/core';
import { readTensors } from '@semrole/pipeline/node';
import { readData } from '../jobs/stored-files.js';

/** A file from `train-syntax`, or a model or an output folder's prepared task with a parser inside. */
export interface ParserFile {
  path: string;
  kind: 'parser' | 'model' | 'task';
}

export function readParserTensors({ path, kind }: ParserFile): Tensors {
  if (kind === 'parser') return readTensors(kind, path);
  const tensors =
    kind === 'model' ? readTensors(kind, path) : readData<{ shared: Tensors }>(path)?.data.shared;
  return unnestTensors('parser', tensors ?? {}) ?? {};
}
