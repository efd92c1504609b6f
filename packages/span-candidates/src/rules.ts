import { copulaComplement, describedNoun, governingPhrase } from './ancestor-rules.js';
import { besideTarget, modifierRun, regrouped, relatedPhrases, target } from './framenet-rules.js';
import { lightNoun, lightVerb } from './light-verb-rules.js';
import { barePhrase, brokenPhrase, nestedPhrase, smallClause } from './reshaping-rules.js';
import type { Site } from './site.js';
import { dependents, functionHeads, siblings } from './subtree-rules.js';

/** A rule's drawing marks the predicate with *stars*, and each span proposed with a bracket. */
type Rule = (site: Site) => void;

const COMMON_RULES = [
  dependents,
  siblings,
  copulaComplement,
  describedNoun,
  governingPhrase,
  smallClause,
  brokenPhrase,
  nestedPhrase,
  barePhrase,
  functionHeads,
];

/** Of two rules that propose one span, the earlier names it. */
export const RULES: Record<'spans' | 'framenet', readonly Rule[]> = {
  spans: [...COMMON_RULES, lightNoun, lightVerb],
  framenet: [target, ...COMMON_RULES, relatedPhrases, besideTarget, modifierRun, regrouped],
};
