import {
  checksum,
  ClusterTable,
  unnestTensors,
  WordVectors,
  type Encoder,
  type Language,
  type SyntaxHeads,
  type Tensors,
} from '@semrole/core';
import { loadPotential } from '@semrole/nn-potentials';
import { Parser } from '@semrole/syntax';
import { readManifest } from './check-manifest.js';
import { frameVectors } from './frame-models.js';
import { languageOf } from './languages.js';
import { lazy } from './lazy.js';
import type { Manifest } from './manifest.js';
import { joinParts, splitParts, type ModelParts } from './parts.js';
import { TaskModel } from './task-model.js';
import { lazyPart } from './unpacking.js';
import { upgradeModel, upgradeParts } from './upgrade.js';

/** Everything that labelling needs, held as named tensors and unpacked at first use. */
export class Model {
  /** In the current format, whichever they were given in. */
  readonly tensors: Tensors;
  readonly manifest: Manifest;
  readonly language: Language;
  readonly tasks: readonly TaskModel[];
  private readonly loadParser = this.sharedPart('parser', (part) =>
    Parser.fromTensors(part, { language: this.language }),
  );
  private readonly computeId: () => string;

  constructor(tensors: Tensors) {
    this.tensors = upgradeModel(tensors);
    this.computeId = lazy(() => checksum(tensors));
    this.manifest = readManifest(this.tensors);
    this.language = languageOf(this.tensors, this.manifest.language);
    const { tasks, experts } = this.parts();
    const potentials = experts.map(({ entry, tensors: own }) =>
      lazyPart('expert', () => loadPotential(own, entry.options.potential)),
    );
    const ownVectors = this.sharedPart('vectors', (part) => WordVectors.fromTensors(part));
    const shared = {
      language: this.language,
      parser: this.loadParser,
      clusters: this.sharedPart('clusters', (part) => ClusterTable.fromTensors(part)),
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

  private sharedPart<Part>(name: string, load: (tensors: Tensors) => Part): () => Part | undefined {
    return lazyPart(name, () => {
      const tensors = unnestTensors(name, this.tensors);
      return tensors && load(tensors);
    });
  }
}
