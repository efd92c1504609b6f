import type {
  CandidateSource,
  Component,
  Encoding,
  FrameLexicon,
  OffsetUnit,
  Proposition,
  Scheme,
  Span,
  SpanProblem,
} from '@semrole/core';
import type { Parser } from '@semrole/syntax';
import type { Glosses } from '../glosses/glosses.js';
import type { WeightedPotential } from '../task/scorers.js';
import type { Layer } from './layers.js';

export const SCHEMES: readonly Scheme[] = ['propbank', 'framenet'];

/** The model's encoder on an engine that must be awaited. */
export type AsyncEncoder = (sentences: readonly (readonly string[])[]) => Promise<Encoding[]>;

/** What a labeller uses beside its model. */
export interface LabellerOptions {
  /** Parses sentences without trees, in place of the model's own parser. */
  parser?: Parser;
  /** Called only if a sentence needs a parser and there is no other, for an English model alone. */
  fallbackParser?: () => Parser | undefined;
  /** English frames in words, which fill `meaning`, `gloss` and `core`. */
  glosses?: Glosses;
  /** Frame files, whose descriptions come before those of `glosses`. */
  lexicon?: FrameLexicon;
  /** More sources of candidate spans, beside the model's own. They are asked in every scheme. */
  candidateSources?: readonly CandidateSource[];
  /** More scorers of spans, which join the model's own in the product. */
  potentials?: readonly WeightedPotential<SpanProblem>[];
  /** More components, which run after the model's own. */
  components?: readonly Component[];
}

/** What every labelling call takes. */
export interface LabelOptions {
  /** By default the scheme of the model's first task. */
  scheme?: Scheme | 'both';
  /** The task that labels, of a model that has several in one scheme. */
  taskName?: string;
  /** Adds this many readings, the best included, to each proposition as `alternatives`. */
  kBest?: number;
  /** Keeps the empty frames of detected auxiliaries. Given predicates are always kept. */
  auxiliaries?: boolean;
  /** Leaves out detected predicates that are not verbs. */
  verbsOnly?: boolean;
  /** The longest sentence that is labelled: 512 tokens by default. */
  maxTokens?: number;
  /** Layers of the input to discard and predict. */
  predict?: readonly Layer[];
  /** Takes each record for a document, and splits it into sentences. */
  split?: boolean;
  /** What `start`, `end` and `offset` count: UTF-16 units by default, as JavaScript's strings do. */
  offsets?: OffsetUnit;
  /** Told each labelled proposition and the candidates for it, as counted in its own sentence. */
  onCandidates?: (proposition: Proposition, spans: readonly Span[]) => void;
}

/** The options of `labelDocuments`. */
export interface DocumentsOptions extends LabelOptions {
  /** About how many tokens are labelled at a time: 1,024 by default. Fewer answer sooner. */
  batchTokens?: number;
  /** Once it is aborted no more is labelled, and the stream throws its reason. */
  signal?: AbortSignal;
}
