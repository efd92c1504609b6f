import {
  OFFSET_UNITS,
  SemroleError,
  type CandidateSource,
  type Component,
  type Encoding,
  type FrameLexicon,
  type OffsetUnit,
  type Proposition,
  type Scheme,
  type Span,
  type SpanProblem,
} from '@semrole/core';
import type { Parser } from '@semrole/syntax';
import * as v from 'valibot';
import type { Glosses } from '../glosses/glosses.js';
import type { WeightedPotential } from '../task/scorers.js';
import { LAYERS, type Layer } from './layers.js';
import { checkOptions, type OptionRules } from './option-rules.js';

const MOST_ALTERNATIVES = 1000;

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
  /** Told the candidates that were considered for each labelled proposition. */
  onCandidates?: (proposition: Proposition, spans: readonly Span[]) => void;
}

export function checkCount(name: string, value: number | undefined, most: number = Infinity): void {
  if (value === undefined || (Number.isInteger(value) && value >= 1 && value <= most)) return;
  const range = most === Infinity ? 'of at least 1' : `from 1 to ${most}`;
  throw new SemroleError('BAD_OPTION', `${name} is ${value}`, `give a whole number ${range}`);
}

const SWITCH = v.boolean('give true or false');
const COUNT = v.custom((value) => typeof value === 'number', 'give a whole number');
const CALLBACK = v.function('give a function');

const oneOf = (choices: readonly string[]): v.GenericSchema =>
  v.picklist(choices, `use one of ${choices.join(', ')}`);
const having = (...members: string[]): v.GenericSchema =>
  v.custom((value) => members.some((member) => member in Object(value)));
const listOf = (item: v.GenericSchema, remedy: string): v.GenericSchema =>
  v.message(v.array(item), remedy);

const LABEL_RULES: Record<keyof LabelOptions, v.GenericSchema> = {
  scheme: oneOf([...SCHEMES, 'both']),
  taskName: v.string("give the name of one of the model's tasks"),
  kBest: COUNT,
  auxiliaries: SWITCH,
  verbsOnly: SWITCH,
  maxTokens: COUNT,
  predict: listOf(v.unknown(), 'give an array of layers, such as ["trees"]'),
  split: SWITCH,
  offsets: oneOf(OFFSET_UNITS),
  onCandidates: CALLBACK,
};

const LABELLER_RULES: Record<keyof LabellerOptions, v.GenericSchema> = {
  parser: v.message(having('heads'), 'give a Parser, such as readParser returns'),
  fallbackParser: CALLBACK,
  glosses: v.message(having('frame'), 'give a Glosses'),
  lexicon: v.message(having('frame'), 'give a FrameLexicon, such as readLexicon resolves to'),
  candidateSources: listOf(having('propose'), 'give an array of objects that have propose()'),
  potentials: listOf(
    v.object({ potential: having('score'), weight: v.optional(v.pipe(v.number(), v.finite())) }),
    'give an array of { potential, weight }',
  ),
  components: listOf(
    having('annotate', 'observe'),
    'give an array of objects that have annotate(), or observe() and link()',
  ),
};

export const PREDICATES_RULE = {
  predicates: listOf(v.unknown(), 'give an array of token indices'),
};

export function checkLabelOptions(options: LabelOptions, ownRules?: OptionRules): void {
  checkOptions(
    options,
    { ...ownRules, ...LABEL_RULES },
    {
      loadEnglish: [...Object.keys(LABELLER_RULES), 'model', 'path', 'engine', 'device'],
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
