import {
  readJson,
  SemroleError,
  unnestTensors,
  type CandidateSource,
  type ClusterTable,
  type Encoder,
  type FrameLexicon,
  type Language,
  type Potential,
  type Scheme,
  type SpanProblem,
  type Tensors,
} from '@semrole/core';
import {
  EncoderDetector,
  EncoderFrames,
  PredicateDetector,
  type Detector,
  type EncoderResources,
  type FrameIdentifier,
  type VectorLookup,
} from '@semrole/frame-id';
import { SpanNetwork, type RoleProblem } from '@semrole/nn-potentials';
import { ProductOfExperts } from '@semrole/poe';
import type { Parser } from '@semrole/syntax';
import { wordsOf } from '../stages/syntax.js';
import { PaperSystem } from '../task/paper-system.js';
import type { RoleInventory } from '../task/role-inventory.js';
import { weigh, type Scorers, type WeightedPotential } from '../task/scorers.js';
import { schemeOf, type Decoding, type TaskSettings } from '../task/settings.js';
import { TaggerEvidence, type TaggerSettings } from '../task/tagger-evidence.js';
import { FRAME_MODELS } from './frame-models.js';
import { lazy } from './lazy.js';
import { readStoredLexicon } from './lexicon-tensor.js';
import type { TaskEntry } from './manifest.js';
import { lazyPart } from './unpacking.js';

/** The parts that the tasks of one model have in common. */
export interface SharedParts {
  language: Language;
  encoder(): Encoder | undefined;
  parser(): Parser | undefined;
  clusters(): ClusterTable | undefined;
  vectors(): VectorLookup | undefined;
  expert(index: number): Potential<RoleProblem>;
}

const DETECTORS = { 'log-linear': PredicateDetector, encoder: EncoderDetector };
const IDENTIFIERS = { ...FRAME_MODELS, encoder: EncoderFrames };

/** One task of a model: all that the stages need of it. Each part is loaded when it is first used. */
export class TaskModel {
  readonly settings: TaskSettings;
  readonly decoding: Decoding;
  readonly scheme: Scheme;
  readonly language: Language;
  /** Whether it needs the encoder's states even where trees are given. */
  readonly readsStates: boolean;

  private readonly parts = {
    lexicon: lazyPart('lexicon', () => readStoredLexicon(this.tensors, this.scheme)),
    detector: lazyPart('detector', (): Detector => {
      const { detector = 'log-linear' } = this.entry;
      return DETECTORS[detector].fromTensors(this.tensorsOf('detector'), this.frameResources());
    }),
    identifier: lazyPart('frame identifier', (): FrameIdentifier => {
      const resources = { ...this.frameResources(), vectors: this.shared.vectors() };
      return IDENTIFIERS[this.entry.frameModel].fromTensors(this.tensorsOf('frames'), resources);
    }),
    tagger: lazyPart('role tagger', () => {
      if (this.settings.tagger === 'off') return undefined;
      return new TaggerEvidence(
        this.required(this.shared.parser()),
        readJson(this.tensors, 'tagger') as TaggerSettings,
      );
    }),
    network: lazyPart('span network', () => {
      const tensors = unnestTensors('network', this.tensors);
      return tensors && new SpanNetwork(tensors);
    }),
    paper: lazy((): PaperSystem => {
      const { language, lexicon, clusters } = this;
      const tagger = this.parts.tagger();
      return new PaperSystem(this.settings, { language, lexicon, clusters, tagger });
    }),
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
    this.language = shared.language;
    this.readsStates = entry.settings.tagger !== 'off' || !!unnestTensors('network', tensors);
  }

  get lexicon(): FrameLexicon | undefined {
    return this.parts.lexicon();
  }

  get clusters(): ClusterTable | undefined {
    return this.shared.clusters();
  }

  get detector(): Detector {
    return this.parts.detector();
  }

  get identifier(): FrameIdentifier {
    return this.parts.identifier();
  }

  get inventory(): RoleInventory {
    return this.parts.paper().inventory;
  }

  /** A span network that has no expert beside it needs no candidates but its own. */
  get sources(): readonly CandidateSource[] {
    const [{ sources }, network] = [this.parts.paper(), this.parts.network()];
    if (!network) return sources;
    return this.entry.experts.length > 0 ? [...sources, network] : [network];
  }

  /** The product of the paper's experts, over their features. */
  get potential(): Potential<RoleProblem> {
    return this.parts.potential();
  }

  get scorers(): Scorers<SpanProblem> {
    const score = (problem: SpanProblem): Float32Array =>
      this.potential.score(this.describe(problem));
    return {
      experts: this.entry.experts.length > 0 ? { score } : undefined,
      tagger: this.settings.tagger === 'expert' ? this.parts.tagger() : undefined,
      network: this.parts.network(),
    };
  }

  /** Every scorer of spans, with the weight that was fitted for it. */
  get potentials(): WeightedPotential<SpanProblem>[] {
    return weigh(this.scorers, this.decoding);
  }

  /** The features that the paper's experts see. */
  describe(problem: SpanProblem): RoleProblem {
    return this.parts.paper().describe(problem);
  }

  private frameResources(): EncoderResources {
    return {
      lexicon: this.lexicon,
      language: this.language,
      encode: (sentence) =>
        this.required(this.shared.encoder()).encode([wordsOf(sentence)])[0].states,
    };
  }

  private required<Part>(part: Part | undefined): Part {
    if (part) return part;
    const problem = `the task "${this.settings.name}" reads an encoder's states, and the model has none`;
    throw new SemroleError('BAD_MODEL', problem, 'keep the parser that it was trained with');
  }

  private tensorsOf(part: string): Tensors {
    return unnestTensors(part, this.tensors) ?? {};
  }
}
