import {
  unnestTensors,
  type ClusterTable,
  type FrameLexicon,
  type Potential,
  type Scheme,
  type Tensors,
} from '@semrole/core';
import { PredicateDetector, type FrameIdentifier, type VectorLookup } from '@semrole/frame-id';
import type { RoleProblem } from '@semrole/nn-potentials';
import { ProductOfExperts } from '@semrole/poe';
import { schemeOf, type Decoding, type TaskSettings } from '../task/settings.js';
import { FRAME_MODELS } from './frame-models.js';
import { lazy } from './lazy.js';
import { readStoredLexicon } from './lexicon-tensor.js';
import type { TaskEntry } from './manifest.js';

/** The parts that the tasks of one model have in common. */
export interface SharedParts {
  clusters(): ClusterTable | undefined;
  vectors(): VectorLookup | undefined;
  expert(index: number): Potential<RoleProblem>;
}

/** One task of a model. Each part is loaded when it is first used. */
export class TaskModel {
  readonly settings: TaskSettings;
  readonly decoding: Decoding;
  readonly scheme: Scheme;

  private readonly parts = {
    lexicon: lazy(() => readStoredLexicon(this.tensors, this.scheme)),
    detector: lazy(() =>
      PredicateDetector.fromTensors(this.tensorsOf('detector'), { lexicon: this.lexicon }),
    ),
    identifier: lazy(() =>
      FRAME_MODELS[this.entry.frameModel].fromTensors(this.tensorsOf('frames'), {
        lexicon: this.lexicon,
        vectors: this.shared.vectors(),
      }),
    ),
    potential: lazy(
      () => new ProductOfExperts(this.entry.experts.map((index) => this.shared.expert(index))),
    ),
  };

  constructor(
    private readonly entry: TaskEntry,
    private readonly tensors: Tensors,
    private readonly shared: SharedParts,
  ) {
    this.settings = entry.settings;
    this.decoding = entry.decoding;
    this.scheme = schemeOf(entry.settings.task);
  }

  get lexicon(): FrameLexicon | undefined {
    return this.parts.lexicon();
  }

  get clusters(): ClusterTable | undefined {
    return this.shared.clusters();
  }

  get detector(): PredicateDetector {
    return this.parts.detector();
  }

  get identifier(): FrameIdentifier {
    return this.parts.identifier();
  }

  /** The product of the task's experts. */
  get potential(): Potential<RoleProblem> {
    return this.parts.potential();
  }

  private tensorsOf(part: string): Tensors {
    return unnestTensors(part, this.tensors) ?? {};
  }
}
