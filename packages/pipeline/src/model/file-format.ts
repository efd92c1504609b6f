import {
  decodeTensorFile,
  encodeTensorFile,
  SemroleError,
  type ByteSource,
  type Tensors,
} from '@semrole/core';
import { FEATURE_VERSION } from '@semrole/nn-potentials';
import { Model } from './model.js';

const FORMAT_VERSION = 2;
/** Every released version is still read: see `upgrade.ts`. */
const FIRST_VERSION = 1;

/** What a file holds: a labeller, a parser alone, or a run's state at the end of an epoch. */
export type FileKind = 'model' | 'parser' | 'checkpoint';

const KIND_REMEDIES: Record<FileKind, string> = {
  model: 'give a file that train or ensemble wrote',
  parser: 'give a file that train-syntax wrote',
  checkpoint: 'train again without `resume`',
};

function checkVersion(name: string, found: string | undefined, known: number): void {
  if (Number(found) >= FIRST_VERSION && Number(found) <= known) return;
  throw new SemroleError(
    'MODEL_VERSION',
    `the file has ${name} version ${found}, and this semrole reads version ${known}`,
    Number(found) > known ? 'upgrade semrole' : 'train it anew',
  );
}

export function encodeFile(kind: FileKind, tensors: Tensors): Uint8Array[] {
  const metadata = {
    format: `semrole-${kind}`,
    formatVersion: String(FORMAT_VERSION),
    featureVersion: String(FEATURE_VERSION),
  };
  return encodeTensorFile({ tensors, metadata });
}

export function decodeFile(kind: FileKind, source: Uint8Array | ByteSource): Tensors {
  return decodeTensorFile(source, ({ format, formatVersion, featureVersion }) => {
    if (format !== `semrole-${kind}`) {
      const found = /^semrole-([a-z]+)$/.exec(format)?.[1];
      const problem = found ? `this is a ${found}, not a ${kind}` : `this is not a semrole ${kind}`;
      throw new SemroleError('BAD_MODEL', problem, KIND_REMEDIES[kind]);
    }
    checkVersion('format', formatVersion, FORMAT_VERSION);
    checkVersion('feature-set', featureVersion, FEATURE_VERSION);
  }).tensors;
}

/** The chunks of a model's safetensors file. */
export function encodeModel(model: Model): Uint8Array[] {
  return encodeFile('model', model.tensors);
}

/** Refuses a cut, altered or newer file with its cause. */
export function decodeModel(source: Uint8Array | ByteSource, name?: string): Model {
  return new Model(decodeFile('model', source), name);
}
