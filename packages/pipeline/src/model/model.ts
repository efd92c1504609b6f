import {
  checksum,
  ClusterTable,
  readJson,
  unnestTensors,
  WordVectors,
  type Encoder,
  type Language,
  type SyntaxHeads,
  type Tensors,
} from '@semrole/core';
import { loadPotential } from '@semrole/nn-potentials';
import { Parser } from '@semrole/syntax';
import { frameVectors } from './frame-models.js';
import { languageOf } from './languages.js';
import { lazy } from './lazy.js';
import type { Manifest } from './manifest.js';
import { checkParts, joinParts, splitParts, type ModelParts } from './parts.js';
import { TaskModel } from './task-model.js';
import { upgradeModel, upgradeParts } from './upgrade.js';

/** Everything that labelling needs, held as named tensors and unpacked at first use. */
export class Model {
  /** In the current format, whichever they were given in. */
  readonly tensors: Tensors;
  readonly manifest: Manifest;
  readonly language: Language;
  readonly tasks: readonly TaskModel[];
  private readonly loadParser = this.lazyPart('parser', (part) =>
    Parser.fromTensors(part, { language: this.language }),
  );
  private readonly computeId: () => string;

  constructor(tensors: Tensors) {
    this.tensors = upgradeModel(tensors);
    this.computeId = lazy(() => checksum(tensors));
    this.manifest = readJson(this.tensors, 'manifest') as Manifest;
    checkParts(this.tensors, this.manifest);
    this.language = languageOf(this.tensors, this.manifest.language);
    const { tasks, experts } = this.parts();
    const potentials = experts.map(({ entry, tensors: own }) =>
      lazy(() => loadPotential(own, entry.options.potential)),
    );
    const ownVectors = this.lazyPart('vectors', (part) => WordVectors.fromTensors(part));
    const shared = {
      language: this.language,
      parser: this.loadParser,
      clusters: this.lazyPart('clusters', (part) => ClusterTable.fromTensors(part)),
      vectors: lazy(() => frameVectors(this.parser, ownVectors())),
      expert: (index: number) => potentials[index](),
    };
    this.tasks = tasks.map((task) => new TaskModel(task.entry, task.tensors, shared));
  }

  static fromParts(parts: ModelParts): Model {
    return new Model(joinParts(upgradeParts(parts)));
  }

  /** The parser that was used in training, if one was. */
  get parser(): Parser | undefined {
    return this.loadParser();
  }

  get encoder(): Encoder | undefined {
    return this.parser?.encoder;
  }

  /** The tagger, lemmatiser and parser on the encoder's states. */
  get syntax(): SyntaxHeads | undefined {
    return this.parser?.heads;
  }

  /** Eight hex digits that tell models apart. */
  get id(): string {
    return this.computeId();
  }

  parts(): ModelParts {
    return splitParts(this.tensors, this.manifest);
  }

  private lazyPart<Part>(name: string, load: (tensors: Tensors) => Part): () => Part | undefined {
    return lazy(() => {
      const tensors = unnestTensors(name, this.tensors);
      return tensors && load(tensors);
    });
  }
}
