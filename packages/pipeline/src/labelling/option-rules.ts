import { OFFSET_UNITS } from '@semrole/core';
import {
  CALLBACK,
  checkOptions,
  COUNT,
  oneOf,
  SWITCH,
  type OptionRules,
} from '@semrole/core/options';
import * as v from 'valibot';
import { LAYERS } from './layers.js';
import { SCHEMES, type LabellerOptions, type LabelOptions } from './options.js';

const having = (...members: string[]): v.GenericSchema =>
  v.custom((value) => members.some((member) => member in Object(value)));
const listOf = (item: v.GenericSchema, remedy: string): v.GenericSchema =>
  v.message(v.array(item), remedy);

const LABEL_RULES: Record<keyof LabelOptions, v.GenericSchema> = {
  scheme: oneOf([...SCHEMES, 'both']),
  taskName: v.string("give the name of one of the model's tasks"),
  kBest: v.message(
    v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1000)),
    'give a whole number from 1 to 1000',
  ),
  auxiliaries: SWITCH,
  verbsOnly: SWITCH,
  maxTokens: COUNT,
  predict: listOf(oneOf(LAYERS), 'give an array of layers, such as ["trees"]'),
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

export const STREAM_RULES = {
  batchTokens: COUNT,
  signal: v.message(having('aborted'), 'give an AbortSignal'),
};

export function checkLabelOptions(options: LabelOptions, ownRules?: OptionRules): void {
  const loadEnglish = [...Object.keys(LABELLER_RULES), 'model', 'path', 'engine', 'device'];
  const elsewhere = { loadEnglish, labelTokens: ['predicates'] };
  checkOptions(options, { ...ownRules, ...LABEL_RULES }, elsewhere);
}

/** Refuses mistaken `LabellerOptions`. A loader that has options of its own gives their rules. */
export function checkLabellerOptions(options: LabellerOptions, ownRules?: OptionRules): void {
  const elsewhere = { 'each call, such as labelText': Object.keys(LABEL_RULES) };
  checkOptions(options, { ...ownRules, ...LABELLER_RULES }, elsewhere);
}
