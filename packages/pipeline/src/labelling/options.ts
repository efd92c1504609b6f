import {
  LIMITS,
  SemroleError,
  type CandidateSource,
  type FrameLexicon,
  type Proposition,
  type Scheme,
  type Span,
  type SpanProblem,
} from '@semrole/core';
import type { Parser } from '@semrole/syntax';
import type { WeightedPotential } from '../task/scorers.js';
import { LAYERS, type Layer } from './layers.js';

const MOST_ALTERNATIVES = 1000;

export interface LabellerOptions {
  /** Parses sentences without trees, in place of the model's own parser. */
  parser?: Parser;
  /** Called for a parser only if a sentence needs one and there is no other. */
  fallbackParser?: () => Parser | undefined;
  /** PropBank frame files, whose descriptions then gloss the numbered roles. */
  lexicon?: FrameLexicon;
  /** More sources of candidate spans, beside the model's own. They are asked in every scheme. */
  candidateSources?: readonly CandidateSource[];
  /** More scorers of spans, which join the model's own in the product. */
  potentials?: readonly WeightedPotential<SpanProblem>[];
}

export interface LabelOptions {
  /** By default the scheme of the model's first task. */
  scheme?: Scheme | 'both';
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
  /** Told the candidates that were considered for each labelled proposition. */
  onCandidates?: (proposition: Proposition, spans: readonly Span[]) => void;
}

export function checkCount(name: string, value: number | undefined, most: number = Infinity): void {
  if (value === undefined || (Number.isInteger(value) && value >= 1 && value <= most)) return;
  const range = most === Infinity ? 'of at least 1' : `from 1 to ${most}`;
  throw new SemroleError('BAD_OPTION', `${name} is ${value}`, `give a whole number ${range}`);
}

export function checkLabelOptions({ kBest, maxTokens, predict = [] }: LabelOptions): void {
  checkCount('k-best', kBest, MOST_ALTERNATIVES);
  checkCount('max-tokens', maxTokens);
  const unknown = predict.find((layer) => !LAYERS.includes(layer));
  if (unknown === undefined) return;
  throw new SemroleError('BAD_OPTION', `"${unknown}" is no layer`, `use ${LAYERS.join(', ')}`);
}

export function checkLength(tokenCount: number, maxTokens: number = LIMITS.sentenceTokens): void {
  if (tokenCount <= maxTokens) return;
  throw new SemroleError(
    'LIMIT_EXCEEDED',
    `the sentence has ${tokenCount} tokens, over the limit of ${maxTokens}`,
    'split it, or raise `maxTokens`',
  );
}
