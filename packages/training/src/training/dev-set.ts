import type { Argument, Sentence } from '@semrole/core';
import type { Choice, FramedProposition, Problem } from '@semrole/pipeline/internal';

/** A dev sentence taken as far as its problems, so that it can be decoded again and again. */
export interface DevSentence<Kind extends Choice = Problem> {
  gold: Sentence;
  propositions: FramedProposition[];
  problems: Kind[];
}

/** Labels the dev set with `decode`, and hands each sentence to `measure`. */
export function measureDev<
  Kind extends Choice,
  Measure extends { add(gold: Sentence, system: Sentence): void },
>(
  dev: readonly DevSentence<Kind>[],
  measure: Measure,
  decode: (problem: Kind) => Argument[],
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
