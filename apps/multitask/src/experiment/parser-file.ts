import { readFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { unnestTensors, type Tensors } from '@semrole/core';
import { readTensors } from '@semrole/pipeline/node';

/** A file from `train-syntax`, or a model or an output folder's prepared task with a parser inside. */
export interface ParserFile {
  path: string;
  kind: 'parser' | 'model' | 'task';
}

export function readParserTensors({ path, kind }: ParserFile): Tensors {
  if (kind === 'parser') return readTensors(kind, path);
  const tensors =
    kind === 'model'
      ? readTensors(kind, path)
      : (deserialize(readFileSync(path)) as { shared: Tensors }).shared;
  return unnestTensors('parser', tensors) ?? {};
}
