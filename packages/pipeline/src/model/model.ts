import {
  checksum,
  ClusterTable,
  nestTensors,
  SemroleError,
  splitParts,
  unnestTensors,
  WordVectors,
  type Component,
  type ComponentKind,
  type Language,
  type StoredComponent,
  type SyntaxHeads,
  type Tensors,
} from '@semrole/core';
import type { WordEncoder } from '@semrole/encoders';
import { loadPotential } from '@semrole/nn-potentials';
import { Parser, readEncoder } from '@semrole/syntax';
import { readManifest } from './check-manifest.js';
import { COMPONENTS } from './components.js';
import { frameVectors } from './frame-models.js';
import { languageOf } from './languages.js';
import { lazy } from './lazy.js';
import type { Manifest } from './manifest.js';
import { modelTensors, modelParts, type ModelParts } from './parts.js';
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
  // The file keeps the encoder's tensors among the parser's, since the two were trained together.
  private readonly loadEncoder = this.sharedPart('parser', (part) =>
    readEncoder(part, this.language),
  );
  private readonly loadParser = this.sharedPart('parser', (part) =>
    Parser.fromTensors(part, { language: this.language, encoder: this.encoder }),
  );
  private readonly components = new Map<ComponentKind, Component | undefined>();
  private readonly computeId: () => string;

  constructor(
    tensors: Tensors,
    /** Its file's name without the ending, such as `english`, if it was read from one. */
    readonly name?: string,
  ) {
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
      encoder: this.loadEncoder,
      parser: this.loadParser,
      clusters: this.sharedPart('clusters', (part) => ClusterTable.fromTensors(part)),
      vectors: lazy(() => frameVectors(this.parser, ownVectors())),
      expert: (index: number) => potentials[index](),
    };
    this.tasks = tasks.map((task) => new TaskModel(task.entry, task.tensors, shared));
  }

  /** Puts a model together from what `parts` gives. */
  static fromParts(parts: ModelParts): Model {
    return new Model(modelTensors(upgradeParts(parts)));
  }

  /** The parser that was used in training, if one was. */
  get parser(): Parser | undefined {
    return this.loadParser();
  }

  /** Words to states, on WebAssembly. The parser, the tasks and other components all read them. */
  get encoder(): WordEncoder | undefined {
    return this.loadEncoder();
  }

  /** Whether the encoder is one that another engine can run. Asking unpacks nothing. */
  get hasTransformer(): boolean {
    return 'parser.transformer.settings' in this.tensors;
  }

  /** The tagger, lemmatiser and parser on the encoder's states. */
  get syntax(): SyntaxHeads | undefined {
    return this.parser?.heads;
  }

  /** Eight hex digits that tell models apart. */
  get id(): string {
    return this.computeId();
  }

  /** The component of this kind, if the model holds one. */
  component(kind: ComponentKind): Component | undefined {
    if (!this.components.has(kind)) {
      const load = this.sharedPart(kind.part, (part) =>
        kind.fromTensors(part, { language: this.language, width: this.encoder?.width ?? 0 }),
      );
      this.components.set(kind, load());
    }
    return this.components.get(kind);
  }

  /** A model that also holds this component, in the place of any other of its kind. */
  withComponent(component: StoredComponent): Model {
    const { part } = component.kind;
    if (!COMPONENTS.some(({ versions }) => Object.hasOwn(versions, part))) {
      const problem = `the component "${part}" is not listed, so no model file can hold it`;
      throw new SemroleError('BAD_OPTION', problem, 'give it to a labeller in `components`');
    }
    const parts = this.parts();
    const { rest } = splitParts(parts.shared, [part]);
    const shared = { ...rest, ...nestTensors(part, component.toTensors()) };
    return Model.fromParts({ ...parts, shared });
  }

  /** Its tensors, sorted into those that are shared, each task's and each expert's. */
  parts(): ModelParts {
    return modelParts(this.tensors, this.manifest);
  }

  private sharedPart<Part>(name: string, load: (tensors: Tensors) => Part): () => Part | undefined {
    return lazyPart(name, () => {
      const tensors = unnestTensors(name, this.tensors);
      return tensors && load(tensors);
    });
  }
}
