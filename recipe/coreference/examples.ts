import { isGendered, type Mention, type Question } from '@semrole/coreference/training';
import type { Reading, Seen } from './readings.js';

/** LitBank has three times GUM's pronouns, all from old novels. */
const WEIGHTS = { gum: 1, gap: 1, litbank: 0.5 };

/** A choice among rows of scores: each is right, wrong, or not known to be either. */
export type Answers = (boolean | undefined)[];

/** A question with its answer. One about "he" or "she" has no views, and so serves any encoder. */
export interface Example {
  question: Question;
  views: Float32Array[];
  answers: Answers;
  weight: number;
}

function seenIn({ seen }: Reading, mention: Mention): Seen {
  return seen.get(mention) as Seen;
}

/** "None of them", then each candidate. Nothing, if the corpus does not say. */
function answersTo({ pronoun, candidates }: Question, reading: Reading): Answers | undefined {
  const chainOf = (mention: Mention): string | undefined => seenIn(reading, mention).marked?.chain;
  const chain = chainOf(pronoun);
  // Only GUM marks every pronoun that refers, and things as well as people.
  if (reading.corpus !== 'gum' && (chain === undefined || !isGendered(pronoun))) return undefined;
  const right = candidates.filter((each) => chain !== undefined && chainOf(each) === chain);
  if (reading.corpus !== 'gap')
    return [right.length === 0, ...candidates.map((each) => right.includes(each))];
  if (right.length === 0) return undefined;
  // GAP marks one mention of the referent. A pronoun, a noun or a like name may be another.
  const words = new Set(right[0].name.split(' '));
  const isOther = ({ type, name }: Mention): boolean =>
    type === 'proper' && !name.split(' ').some((word) => words.has(word));
  return [
    false,
    ...candidates.map((each) => right.includes(each) || (isOther(each) ? false : undefined)),
  ];
}

export function exampleOf(question: Question, reading: Reading): Example | undefined {
  const { pronoun, candidates } = question;
  const answers = answersTo(question, reading);
  const views = isGendered(pronoun)
    ? []
    : [pronoun, ...candidates].map((each) => seenIn(reading, each).view);
  return answers && { question, answers, views, weight: WEIGHTS[reading.corpus] };
}
