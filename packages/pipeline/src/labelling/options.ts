import {
  OFFSET_UNITS,
  SemroleError,
  type CandidateSource,
  type FrameLexicon,
  type OffsetUnit,
  type Proposition,
  type Scheme,
  type Span,
  type SpanProblem,
} from '@semrole/core';
import type { Parser } from '@semrole/syntax';
import type { Glosses } from '../glosses/glosses.js';
import type { WeightedPotential } from '../task/scorers.js';
import { LAYERS, type Layer } from './layers.js';
import {
  checkOptions,
  listOf,
  objectWith,
  ofType,
  oneOf,
  type OptionRule,
  type OptionRules,
} from './option-rules.js';

const MOST_ALTERNATIVES = 1000;

export const SCHEMES: readonly Scheme[] = ['propbank', 'framenet'];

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
}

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
  /** Told the candidates that were considered for each labelled proposition. */
  onCandidates?: (proposition: Proposition, spans: readonly Span[]) => void;
}

export function checkCount(name: string, value: number | undefined, most: number = Infinity): void {
  if (value === undefined || (Number.isInteger(value) && value >= 1 && value <= most)) return;
  const range = most === Infinity ? 'of at least 1' : `from 1 to ${most}`;
  throw new SemroleError('BAD_OPTION', `${name} is ${value}`, `give a whole number ${range}`);
}

const SWITCH = ofType('boolean', 'give true or false');
const COUNT = ofType('number', 'give a whole number');
const CALLBACK = ofType('function', 'give a function');

const LABEL_RULES: Record<keyof LabelOptions, OptionRule> = {
  scheme: oneOf([...SCHEMES, 'both']),
  taskName: ofType('string', "give the name of one of the model's tasks"),
  kBest: COUNT,
  auxiliaries: SWITCH,
  verbsOnly: SWITCH,
  maxTokens: COUNT,
  predict: { accepts: Array.isArray, remedy: 'give an array of layers, such as ["trees"]' },
  split: SWITCH,
  offsets: oneOf(OFFSET_UNITS),
  onCandidates: CALLBACK,
};

const LABELLER_RULES: Record<keyof LabellerOptions, OptionRule> = {
  parser: objectWith('heads', 'give a Parser, such as readParser returns'),
  fallbackParser: CALLBACK,
  glosses: objectWith('frame', 'give a Glosses'),
  lexicon: objectWith('frame', 'give a FrameLexicon, such as readLexicon resolves to'),
  candidateSources: listOf(objectWith('propose', 'give an array of objects that have propose()')),
  potentials: listOf({
    accepts: (value) => {
      const { potential, weight = 1 } = Object(value) as Partial<WeightedPotential<SpanProblem>>;
      return typeof potential?.score === 'function' && Number.isFinite(weight);
    },
    remedy: 'give an array of { potential, weight }',
  }),
};

export const PREDICATES_RULE = {
  predicates: { accepts: Array.isArray, remedy: 'give an array of token indices' },
};

export function checkLabelOptions(options: LabelOptions, ownRules?: OptionRules): void {
  checkOptions(
    options,
    { ...ownRules, ...LABEL_RULES },
    {
      loadEnglish: [...Object.keys(LABELLER_RULES), 'model', 'path'],
      labelTokens: ['predicates'],
    },
  );
  const { kBest, maxTokens, predict = [] } = options;
  checkCount('k-best', kBest, MOST_ALTERNATIVES);
  checkCount('max-tokens', maxTokens);
  for (const layer of predict.filter((each) => !LAYERS.includes(each))) {
    throw new SemroleError('BAD_OPTION', `"${layer}" is no layer`, `use ${LAYERS.join(', ')}`);
  }
}

/** Refuses mistaken `LabellerOptions`. A loader that has options of its own gives their rules. */
export function checkLabellerOptions(options: LabellerOptions, ownRules?: OptionRules): void {
  const elsewhere = { 'each call, such as labelText': Object.keys(LABEL_RULES) };
  checkOptions(options, { ...ownRules, ...LABELLER_RULES }, elsewhere);
}
