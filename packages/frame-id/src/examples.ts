import {
  SemroleError,
  type Proposition,
  type Random,
  type Scheme,
  type Sentence,
} from '@semrole/core';
import type { Lesson } from './identifier.js';
import { Parse } from './parse.js';

export interface AnnotatedParse {
  /** Made anew at each use, since a large corpus's trees would fill the memory. */
  readonly parse: Parse;
  propositions: Proposition[];
}

/** The annotated sentences, each with its propositions of one scheme. */
export function annotatedParses(sentences: readonly Sentence[], scheme: Scheme): AnnotatedParse[] {
  return sentences.flatMap(({ tokens, propositions: all }) => {
    if (!all) return [];
    const propositions = all.filter((proposition) => (proposition.scheme ?? scheme) === scheme);
    // A sentence with only the other scheme's propositions says nothing about this one.
    if (propositions.length === 0 && all.length > 0) return [];
    return {
      get parse(): Parse {
        return new Parse(tokens);
      },
      propositions,
    };
  });
}

export function lessonParses(lessons: readonly Lesson[], scheme: Scheme): AnnotatedParse[] {
  return annotatedParses(
    lessons.map(({ sentence }) => sentence),
    scheme,
  );
}

const FEWEST_STEPS = 500;

/** One epoch's examples, shuffled. A tiny set is repeated, or it would get too few steps. */
export function epochOrder<Example>(examples: readonly Example[], random: Random): Example[] {
  const copies = Math.ceil(FEWEST_STEPS / Math.max(examples.length, 1));
  return random.shuffle(Array.from({ length: copies }, () => examples).flat());
}

export function nothingToLearn(what: string, scheme: Scheme): SemroleError {
  return new SemroleError(
    'MISSING_LAYER',
    `the training sentences have no ${scheme} ${what}`,
    `give sentences whose propositions have ${what}`,
  );
}
