import { Random, SemroleError } from '@semrole/core';
import { measure, noSentenceCounts, percent, type SentenceCounts } from './measure.js';

export interface BootstrapOptions {
  /** How many resampled corpora to score; 10,000 by default. */
  samples?: number;
  seed?: number;
}

/** One measure of two systems, in percent. */
export interface Significance {
  first: number;
  second: number;
  /** `first - second`. */
  difference: number;
  /** One-sided: the chance of a lead this large for whichever system leads, were it no better. */
  pValue: number;
}

export interface BootstrapResult {
  f1: Significance;
  complete: Significance;
  samples: number;
}

const MEASURES = {
  f1: (counts: SentenceCounts): number => measure(counts).f1,
  complete: (counts: SentenceCounts): number =>
    percent(counts.completeStructures, counts.structures),
};

/** Rounding must not decide whether a sample lies exactly on the threshold. */
const TOLERANCE = 1e-9;

function weightedTotal(sentences: readonly SentenceCounts[], weights: Uint32Array): SentenceCounts {
  const total = noSentenceCounts();
  // Spelt out, since this runs once for every sample and sentence.
  for (let index = 0; index < sentences.length; index++) {
    const counts = sentences[index];
    const weight = weights[index];
    total.correct += weight * counts.correct;
    total.excess += weight * counts.excess;
    total.missed += weight * counts.missed;
    total.structures += weight * counts.structures;
    total.completeStructures += weight * counts.completeStructures;
  }
  return total;
}

function checkPaired(first: readonly SentenceCounts[], second: readonly SentenceCounts[]): void {
  const remedy = 'score both systems on the same gold sentences, in the same order';
  if (first.length !== second.length) {
    const problem = `one system has ${first.length} sentences and the other ${second.length}`;
    throw new SemroleError('MISALIGNED', problem, remedy);
  }
  const odd = first.findIndex(({ structures }, index) => structures !== second[index].structures);
  if (odd >= 0) {
    const problem = `the gold propositions of sentence ${odd + 1} differ between the systems`;
    throw new SemroleError('MISALIGNED', problem, remedy);
  }
}

/**
 * The paired bootstrap (Efron and Tibshirani 1994) over sentences. Resampled differences centre on
 * the observed one, so the p-value is the share of samples whose lead is at least twice as large.
 * The observed corpus counts as one such sample, which keeps the p-value above zero.
 */
export function pairedBootstrap(
  first: readonly SentenceCounts[],
  second: readonly SentenceCounts[],
  { samples = 10_000, seed = 1 }: BootstrapOptions = {},
): BootstrapResult {
  checkPaired(first, second);
  if (!Number.isInteger(samples) || samples < 1) {
    const problem = `the number of samples is ${samples}`;
    throw new SemroleError('BAD_OPTION', problem, 'use a whole number of at least 1');
  }
  const weights = new Uint32Array(first.length).fill(1);
  const tests = Object.values(MEASURES).map((rate) => {
    const rates = [first, second].map((system) => rate(weightedTotal(system, weights)));
    return { rate, rates, difference: rates[0] - rates[1], extremeSamples: 0 };
  });
  const random = new Random(seed);
  for (let sample = 0; sample < samples; sample++) {
    weights.fill(0);
    for (let draws = weights.length; draws > 0; draws--) weights[random.integer(weights.length)]++;
    const totals = [weightedTotal(first, weights), weightedTotal(second, weights)];
    for (const test of tests) {
      const lead = Math.sign(test.difference) * (test.rate(totals[0]) - test.rate(totals[1]));
      if (lead >= 2 * Math.abs(test.difference) - TOLERANCE) test.extremeSamples++;
    }
  }
  const [f1, complete] = tests.map(({ rates, difference, extremeSamples }) => ({
    first: rates[0],
    second: rates[1],
    difference,
    pValue: (extremeSamples + 1) / (samples + 1),
  }));
  return { f1, complete, samples };
}
