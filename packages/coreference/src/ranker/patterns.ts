import { SAYING } from '@semrole/lang-en/names';
import { isGendered, type Heard } from './features.js';

/** Below these odds the ranker takes an "it" to stand for nothing, or for a whole clause. */
const LEAST_ODDS = 0.15;

/**
 * Whether the likeliest referent of a pronoun fits one of three patterns. They fill news and reports,
 * but the training texts show them too seldom for the ranker to be sure of them:
 *
 *     [Halden] said that [it] had bought the farm.
 *     [It] made a loss, and [it] sold two mills.
 *     [Halden] made a loss. [It] sold two mills.
 */
export function isBacked(asking: Heard, candidates: readonly Heard[]): boolean {
  const { mention: pronoun, sentence } = asking;
  const [[entity, share]] = asking.odds;
  if (isGendered(pronoun) || !pronoun.acts || share < LEAST_ODDS) return false;
  const startsAnew = pronoun.lemma === 'it' && pronoun.ancestors.length === 1;
  return candidates.some(({ mention, odds, sentence: own }) => {
    if (!mention.acts || odds.at(0)?.[0] !== entity) return false;
    return own === sentence
      ? (SAYING.has(mention.verb) || mention.lemma === pronoun.lemma) &&
          mention.ancestors[0] === pronoun.ancestors[1]
      : own === sentence - 1 && startsAnew && mention.ancestors.length === 1;
  });
}
