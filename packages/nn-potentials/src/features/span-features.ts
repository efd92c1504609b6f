import { hashText, mixHash, type Candidate } from '@semrole/core';
import type { FrameFeatures, RoleProblem } from '../problem.js';
import { BagBuilder } from './bag-builder.js';
import { addControlFeatures, addPathFeatures, addShapeFeatures } from './extra-features.js';
import type { HashedSentence } from './hashed-sentence.js';
import { addBagFeatures, addPaperSpanFeatures } from './paper-features.js';
import { placeCandidate } from './placement.js';
import { addExtraPredicateFeatures, addPaperPredicateFeatures } from './predicate-features.js';
import { oddsBucket, templates, type FeatureSet } from './templates.js';

const SOURCE = templates('rule', 'alternativeOdds', 'guideRole', 'guideOdds', 'guideRoleOdds');

/** How many of a span's words its bags hold. Long bags drown the other features in the sum. */
const BAG_LIMITS: Record<FeatureSet, number> = { paper: 16, extended: 3 };

/** Another labeller's opinion of a span: its likeliest role, and the odds that it has any. */
export interface Guide {
  role: string;
  probability: number;
}

export interface PredicateInput {
  sentence: HashedSentence;
  /** The predicate's token. */
  predicate: number;
  frame: FrameFeatures;
  candidates: readonly Candidate[];
  /** One for each candidate. */
  guides?: readonly Guide[];
}

const bags = new BagBuilder();

function addGuideFeatures({ role, probability }: Guide): void {
  const odds = oddsBucket(probability);
  bags.add(SOURCE.guideOdds, odds);
  bags.add(SOURCE.guideRole, hashText(role));
  bags.add(SOURCE.guideRoleOdds, mixHash(hashText(role), Math.round(odds / 3)));
}

/** The features φ(s, x, t, ℓ) of every candidate of one predicate, ready to be scored. */
export function describePredicate(input: PredicateInput, featureSet: FeatureSet): RoleProblem {
  const { sentence, predicate, frame, candidates, guides } = input;
  const isExtended = featureSet === 'extended';
  const passive = sentence.isPassive(predicate);
  addPaperPredicateFeatures(bags, sentence, predicate);
  if (isExtended) addExtraPredicateFeatures(bags, sentence, predicate, frame.frame.keys[0]);
  bags.endBag();

  candidates.forEach((candidate, index) => {
    const placement = placeCandidate(sentence, predicate, candidate);
    addPaperSpanFeatures(bags, sentence, placement);
    addBagFeatures(bags, sentence, placement, BAG_LIMITS[featureSet]);
    if (isExtended) {
      bags.add(SOURCE.rule, hashText(candidate.rule));
      addShapeFeatures(bags, sentence, placement);
      addPathFeatures(bags, sentence, placement, passive);
      addControlFeatures(bags, sentence, placement);
    }
    const { alternative } = candidate;
    if (alternative) bags.add(SOURCE.alternativeOdds, oddsBucket(alternative.probability));
    if (guides) addGuideFeatures(guides[index]);
    bags.endBag();
  });
  return { spans: bags.take(), frame: frame.frame, roles: frame.roles };
}
