import { vectorTensor, type Tensors } from '@semrole/core';
import type { PotentialKind } from '../storage.js';
import { Vocabulary } from '../vocabulary.js';
import { addTo, joinRows, rowsOf } from './rows.js';

/** A new role, and the known one that it starts from. */
export interface AdoptedRole {
  /** The features of both, as a bag of `FrameFeatures.roles` has them, in one frame or more. */
  samples: { role: Int32Array; source: Int32Array }[];
  /** Whether the source is no longer needed. */
  replacesSource: boolean;
}

/** A linear expert's weights are hashed and cannot be copied, so it can only rename a role. */
function renameColumns(tensors: Tensors, adopted: readonly AdoptedRole[]): Tensors {
  const { roles } = Vocabulary.fromTensors(tensors);
  const keys = roles.keys.slice();
  for (const { samples, replacesSource } of adopted) {
    const [{ role, source }] = samples;
    const column = roles.find(source[0]);
    if (replacesSource && column >= 0 && roles.find(role[0]) < 0) keys[column] = role[0];
  }
  return { ...tensors, 'vocabulary.roles': vectorTensor(keys) };
}

/** A role's new row is what its other features lack of the source's embedding, on average. */
function addRows(tensors: Tensors, adopted: readonly AdoptedRole[]): Tensors {
  const { roles } = Vocabulary.fromTensors(tensors);
  const [table, biases] = [rowsOf(tensors, 'roleTable'), rowsOf(tensors, 'roleBias')];
  const keys = [...roles.keys];
  const knownRows = (bag: Int32Array): Float32Array[] =>
    [...bag].flatMap((key) => (roles.find(key) < 0 ? [] : [table[roles.find(key)]]));
  for (const { samples } of adopted) {
    const [own, source] = [samples[0].role[0], roles.find(samples[0].source[0])];
    if (source < 0 || roles.find(own) >= 0) continue;
    const row = new Float32Array(table[0].length);
    for (const sample of samples) {
      for (const each of knownRows(sample.source)) addTo(row, each, 1 / samples.length);
      for (const each of knownRows(sample.role)) addTo(row, each, -1 / samples.length);
    }
    keys.push(own);
    table.push(row);
    biases.push(biases[source]);
  }
  return {
    ...tensors,
    'vocabulary.roles': vectorTensor(Int32Array.from(keys)),
    roleTable: { shape: [keys.length, table[0].length], data: joinRows(table) },
    roleBias: { shape: [keys.length, 1], data: joinRows(biases) },
  };
}

/** One of the paper's experts, scoring new roles as it scores their sources. */
export function adoptRoles(
  tensors: Tensors,
  kind: PotentialKind,
  adopted: readonly AdoptedRole[],
): Tensors {
  return kind === 'linear' ? renameColumns(tensors, adopted) : addRows(tensors, adopted);
}
