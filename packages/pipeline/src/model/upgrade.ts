// Version 1 of the formats is still read. Its parsers and checkpoints are laid out as today's. Its
// models, and the tasks in its experiment folders, lack what is added here.
import { jsonTensor, type Tensors } from '@semrole/core';
import type { TaggerSettings } from '../task/tagger-evidence.js';
import { readManifest } from './check-manifest.js';
import { modelTensors, modelParts, type ModelParts } from './parts.js';

/** Version 1 had these in its code. They must never change. */
const VERSION_1_TAGGER: TaggerSettings = {
  proposalThreshold: 0.02,
  mostProposals: 12,
  floors: { argument: 0.001, noArgument: 0.01, role: 0.01 },
  numberDoubt: 0.3,
  roleWeight: 0.8,
};

export function upgradeParts(parts: ModelParts): ModelParts {
  const tasks = parts.tasks.map(({ entry, tensors }) => ({
    entry,
    tensors:
      entry.settings.tagger === 'off'
        ? tensors
        : { tagger: jsonTensor(VERSION_1_TAGGER), ...tensors },
  }));
  return { ...parts, tasks };
}

/** The tensors of a model in the current format. A manifest without parts is of version 1. */
export function upgradeModel(tensors: Tensors): Tensors {
  const manifest = readManifest(tensors);
  return Object.hasOwn(manifest, 'parts')
    ? tensors
    : modelTensors(upgradeParts(modelParts(tensors, manifest)));
}
