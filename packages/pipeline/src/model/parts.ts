import { joinParts, jsonTensor, SemroleError, splitParts, type Tensors } from '@semrole/core';
import { COMPONENTS } from './components.js';
import { learntLanguage } from './languages.js';
import type { ExpertEntry, Manifest, PartEntry, TaskEntry } from './manifest.js';

export interface Expert {
  entry: ExpertEntry;
  tensors: Tensors;
}

/** A model taken apart into plain data, to be put together otherwise. */
export interface ModelParts {
  /** When absent, that of a learnt language among `shared`, and else English. */
  language?: string;
  /** The parser, language, clusters, vectors and further components, each under its name. */
  shared: Tensors;
  tasks: { entry: TaskEntry; tensors: Tensors }[];
  experts: Expert[];
}

function isUnder(tensor: string, part: string): boolean {
  return tensor === part || tensor.startsWith(`${part}.`);
}

function listParts(parts: ModelParts, tensors: Tensors): PartEntry[] {
  const names = Object.keys(tensors);
  return COMPONENTS.flatMap(({ partsOf, versions }) =>
    partsOf(parts)
      .filter(([part]) => names.some((name) => isUnder(name, part)))
      .map(([name, kind]) => ({ name, kind, version: versions[kind] })),
  );
}

/** The tensors of a model, with a manifest that lists its parts. */
export function modelTensors(parts: ModelParts): Tensors {
  const { shared, tasks, experts, language = learntLanguage(shared)?.tag ?? 'en' } = parts;
  const owned = [
    ...tasks.map((task, at) => [`task${at}`, task.tensors]),
    ...experts.map((expert, at) => [`expert${at}`, expert.tensors]),
  ];
  const tensors = { ...shared, ...joinParts(Object.fromEntries(owned)) };
  const manifest: Manifest = {
    language,
    parts: listParts(parts, tensors),
    tasks: tasks.map(({ entry }) => entry),
    experts: experts.map(({ entry }) => entry),
  };
  return { ...tensors, manifest: jsonTensor(manifest) };
}

/** Whatever is no task's and no expert's counts as shared, so nothing is dropped. */
export function modelParts(tensors: Tensors, { language, tasks, experts }: Manifest): ModelParts {
  const { parts, rest: shared } = splitParts(tensors, [
    ...tasks.map((_, at) => `task${at}`),
    ...experts.map((_, at) => `expert${at}`),
  ]);
  delete shared.manifest;
  return {
    language,
    shared,
    tasks: tasks.map((entry, at) => ({ entry, tensors: parts[`task${at}`] ?? {} })),
    experts: experts.map((entry, at) => ({ entry, tensors: parts[`expert${at}`] ?? {} })),
  };
}

/** Refuses, by name, a part that this program cannot read and a tensor that belongs to no part. */
export function checkParts(tensors: Tensors, { parts }: Manifest): void {
  for (const { name, kind, version } of parts) {
    const newest = COMPONENTS.find(({ versions }) => Object.hasOwn(versions, kind))?.versions[kind];
    if (newest !== undefined && version <= newest) continue;
    const problem =
      newest === undefined
        ? `is of the kind "${kind}", which this semrole does not know`
        : `has version ${version} of "${kind}", and this semrole reads up to version ${newest}`;
    throw new SemroleError('MODEL_VERSION', `the part "${name}" ${problem}`, 'upgrade semrole');
  }
  const stray = Object.keys(tensors).find(
    (tensor) => tensor !== 'manifest' && !parts.some(({ name }) => isUnder(tensor, name)),
  );
  if (stray === undefined) return;
  const problem = `the tensor "${stray}" belongs to no part that the model lists`;
  throw new SemroleError('BAD_MODEL', problem, 'remove it, or upgrade semrole');
}
