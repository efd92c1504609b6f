import type { Link } from './discourse.js';

/** Turns the ranker's odds into how often such a link was right on text that it had not seen. */
export interface Calibration {
  /** Weights for `evidenceOf`. */
  weights: number[];
  /** No referent is given below this confidence. */
  threshold: number;
  /** How often the rules were right about a short name, and about the speaker of a quotation. */
  name: number;
  speaker: number;
  /** And how often the ranker was where a pattern backed it. */
  backed: number;
}

/** For a model without the ranker. */
export const RULES_ALONE: Calibration = {
  weights: [],
  threshold: 0,
  name: 0.9,
  speaker: 0.9,
  backed: 0,
};

/** The inputs of the logistic regression. "He" and "she" share theirs. */
export function evidenceOf({ mention, entity, odds }: Link): number[] {
  const bounded = Math.min(Math.max(odds, 1e-3), 1 - 1e-3);
  const flags = [
    true,
    mention.lemma === 'it',
    mention.lemma === 'they',
    entity.isProper,
    mention.pronoun?.form === 'plain',
  ];
  return [Math.log(bounded / (1 - bounded)), ...flags.map(Number)];
}

export function confidenceOf(link: Link, calibration: Calibration): number {
  if (link.by === 'writer') return 1;
  if (link.by !== 'ranker') {
    return calibration[link.by] * (link.through ? confidenceOf(link.through, calibration) : 1);
  }
  const score = evidenceOf(link).reduce(
    (sum, value, at) => sum + value * calibration.weights[at],
    0,
  );
  return Math.max(1 / (1 + Math.exp(-score)), link.isBacked ? calibration.backed : 0);
}
