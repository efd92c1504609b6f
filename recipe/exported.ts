import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { quantisedTensors, unnestTensors, type Scheme, type Tensors } from '@semrole/core';
import type { TransformerSettings } from '@semrole/encoders';
import type { ImportedNetwork } from '@semrole/syntax';

/** A smaller matrix stays in floats, since it would save little. */
const SMALLEST_QUANTISED = 4096;

export interface SchemeDescription {
  frames: string[];
  /** The rows of the base roles. */
  roleNames: string[];
  /** The roles that may be given, with their prefixes, commonest first. */
  roles: string[];
  /** For each frame, pairs of a role's row and the row of one of its traits. */
  traits: number[][];
  proposals: number;
}

/** What `networks/export.py` writes in `network.json`. */
interface Description extends Pick<ImportedNetwork, 'sizes' | 'labels'> {
  shapes: Record<string, [rows: number, columns: number]>;
  schemes: Record<Scheme, SchemeDescription>;
  transformer?: { settings: Omit<TransformerSettings, 'window' | 'margin'>; vocabulary: string[] };
  recurrent?: { features: [number, string][]; clusters: [string, string][]; vectorWords: number };
}

export interface Exported extends Description {
  /** The tensors under a prefix, by their own names. */
  tensors(prefix: string): Tensors;
}

export function readExported(folder: string): Exported {
  const description = JSON.parse(readFileSync(join(folder, 'network.json'), 'utf8')) as Description;
  const floats = new Float32Array(
    Uint8Array.from(readFileSync(join(folder, 'weights.bin'))).buffer,
  );
  const all: Tensors = {};
  let start = 0;
  for (const [name, shape] of Object.entries(description.shapes)) {
    const data = floats.subarray(start, (start += shape[0] * shape[1]));
    const isKept = shape[0] === 1 || data.length < SMALLEST_QUANTISED;
    Object.assign(
      all,
      isKept ? { [name]: { shape, data } } : quantisedTensors(name, data, shape[1]),
    );
  }
  return { ...description, tensors: (prefix) => unnestTensors(prefix, all) ?? {} };
}
