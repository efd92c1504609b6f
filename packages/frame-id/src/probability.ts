import { bestIndex, type IdentifiedFrame } from './identifier.js';

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** Scores that are all `-Infinity` share alike. */
export function softmax(scores: readonly number[]): number[] {
  const highest = scores[bestIndex(scores)];
  const powers = scores.map((score) => (score === highest ? 1 : Math.exp(score - highest)));
  const sum = powers.reduce((total, power) => total + power, 0);
  return powers.map((power) => power / sum);
}

/** The frame with the highest score, where scores are log-probabilities up to a constant. */
export function likeliestFrame(
  frames: readonly string[],
  scores: readonly number[],
): IdentifiedFrame {
  const best = bestIndex(scores);
  return { frame: frames[best], confidence: softmax(scores)[best] };
}
