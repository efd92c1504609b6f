import type { Argument, Sentence } from '@semrole/core';
import type { FramedProposition, Problem } from './problem-builder.js';

/** A dev sentence taken as far as its problems, so that it can be decoded again and again. */
export interface DevSentence {
  gold: Sentence;
  propositions: FramedProposition[];
  problems: Problem[];
}

/** Labels the dev set with `decode`, and hands each sentence to `measure`. */
export function measureDev<Measure extends { add(gold: Sentence, system: Sentence): void }>(
  dev: readonly DevSentence[],
  measure: Measure,
  decode: (problem: Problem) => Argument[],
): Measure {
  for (const { gold, propositions, problems } of dev) {
    const labelled = propositions.map((proposition, index) => ({
      ...proposition,
      arguments: decode(problems[index]),
    }));
    measure.add(gold, { ...gold, propositions: labelled });
  }
  return measure;
}
