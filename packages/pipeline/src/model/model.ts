import {
  checksum,
  ClusterTable,
  jsonTensor,
  nestTensors,
  readJson,
  unnestTensors,
  WordVectors,
  type Tensors,
} from '@semrole/core';
import { loadPotential } from '@semrole/nn-potentials';
import { Parser } from '@semrole/syntax';
import { frameVectors } from './frame-models.js';
import { lazy } from './lazy.js';
import type { ExpertEntry, Manifest, TaskEntry } from './manifest.js';
import { TaskModel } from './task-model.js';

export interface Expert {
  entry: ExpertEntry;
  tensors: Tensors;
}

/** A model taken apart into plain data, to be put together otherwise. */
export interface ModelParts {
  /** The parser, clusters and vectors, each under its name. */
  shared: Tensors;
  tasks: { entry: TaskEntry; tensors: Tensors }[];
  experts: Expert[];
}

/** Everything that labelling needs, held as named tensors and unpacked on demand. */
export class Model {
  readonly manifest: Manifest;
  readonly tasks: readonly TaskModel[];
  private readonly loadParser = this.lazyPart('parser', (part) => Parser.fromTensors(part));
  private readonly computeId = lazy(() => checksum(this.tensors));

  constructor(readonly tensors: Tensors) {
    this.manifest = readJson(tensors, 'manifest') as Manifest;
    const { tasks, experts } = this.parts();
    const potentials = experts.map((expert) => lazy(() => loadPotential(expert.tensors)));
    const ownVectors = this.lazyPart('vectors', (part) => WordVectors.fromTensors(part));
    const shared = {
      clusters: this.lazyPart('clusters', (part) => ClusterTable.fromTensors(part)),
      vectors: lazy(() => frameVectors(this.parser, ownVectors())),
      expert: (index: number) => potentials[index](),
    };
    this.tasks = tasks.map((task) => new TaskModel(task.entry, task.tensors, shared));
  }

  static fromParts({ shared, tasks, experts }: ModelParts): Model {
    const manifest: Manifest = {
      tasks: tasks.map(({ entry }) => entry),
      experts: experts.map(({ entry }) => entry),
    };
    const nested = [
      ...tasks.map(({ tensors }, index) => nestTensors(`task${index}`, tensors)),
      ...experts.map(({ tensors }, index) => nestTensors(`expert${index}`, tensors)),
    ];
    return new Model(
      Object.assign({ ...shared, manifest: jsonTensor(manifest) }, ...nested) as Tensors,
    );
  }

  /** The parser that was used in training, if one was. */
  get parser(): Parser | undefined {
    return this.loadParser();
  }

  /** Eight hex digits that tell models apart. */
  get id(): string {
    return this.computeId();
  }

  parts(): ModelParts {
    const under = (prefix: string): Tensors => unnestTensors(prefix, this.tensors) ?? {};
    const isShared = ([name]: [string, unknown]): boolean =>
      /^(parser|clusters|vectors)\./.test(name);
    const { tasks, experts } = this.manifest;
    return {
      shared: Object.fromEntries(Object.entries(this.tensors).filter(isShared)),
      tasks: tasks.map((entry, index) => ({ entry, tensors: under(`task${index}`) })),
      experts: experts.map((entry, index) => ({ entry, tensors: under(`expert${index}`) })),
    };
  }

  private lazyPart<Part>(name: string, load: (tensors: Tensors) => Part): () => Part | undefined {
    return lazy(() => {
      const tensors = unnestTensors(name, this.tensors);
      return tensors && load(tensors);
    });
  }
}
