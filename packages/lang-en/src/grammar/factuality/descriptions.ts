import { finiteWordOf, isPastClause, isPerfectClause, tagAt, type Labelled } from '../clauses.js';
import { dependents, governor, hasWordBelow, wordAt } from '../words.js';
import { contingent, FACT, inside, isAsserted, type KnownStance, type Site } from './stance.js';

/* A relative clause or a participle either tells of something that exists, or picks out whatever fits. */

const QUANTIFIER =
  /^(?:any|anyone|anybody|anything|each|every|everyone|all|no|nobody|nothing|those|someone|something|such|whatever|whoever)$/;

const KNOWN_PERSON = /^(?:i|we|he|she|they)$/;
const OCCASION = /^(?:time|moment|minute|day)$/;

function isQuantified(sentence: Labelled, noun: number): boolean {
  return (
    QUANTIFIER.test(wordAt(sentence, noun)) || hasWordBelow(sentence, noun, /^det/, QUANTIFIER)
  );
}

export function isIndefinite(sentence: Labelled, noun: number): boolean {
  if (isQuantified(sentence, noun) || wordAt(sentence, noun) === 'what') return true;
  const determiners = dependents(sentence, noun, /^(?:det|nmod:poss)/);
  return determiners.length === 0
    ? /^NNS?$/.test(tagAt(sentence, noun))
    : determiners.some((each) => /^an?$/.test(wordAt(sentence, each)));
}

/** Outside a rule: "rising costs", "a bug that is spreading", "a mill that she owns", "what he says". */
function isGoingOn({ sentence, head, host, relation, outer }: Site): boolean {
  if (outer.factuality === 'conditional') return false;
  if (relation === 'amod') return governor(sentence, host, /^nsubj/) !== undefined;
  if (finiteWordOf(sentence, head) === undefined) return false;
  if (wordAt(sentence, host) === 'what' || tagAt(sentence, head) === 'VBG') return true;
  return outer.factuality !== 'required' && hasWordBelow(sentence, head, /^nsubj/, KNOWN_PERSON);
}

/** "the mill that she inherited" is taken for granted; "any tenant who sublets must pay" is not. */
export function ofDescription(site: Site): KnownStance {
  const { sentence, head, host, outer, span } = site;
  const isFinite = finiteWordOf(sentence, head) !== undefined;
  // "the next time you visit" is as uncertain as "when you visit".
  const isOccasion =
    OCCASION.test(wordAt(sentence, host)) && governor(sentence, host, /^obl/) !== undefined;
  if (isOccasion && isFinite && !isAsserted(outer) && !isPastClause(sentence, head))
    return contingent(outer);
  const isAside = [span[0] - 1, span[0]].some((each) => /^[,(]$/.test(wordAt(sentence, each)));
  const isRule = /^(?:shall|must)$/.test(outer.modal ?? '') || isQuantified(sentence, host);
  const isDone = isFinite ? isPerfectClause(sentence, head) : tagAt(sentence, head) === 'VBN';
  const isGranted =
    isAsserted(outer) ||
    isAside ||
    isPastClause(sentence, head) ||
    !isIndefinite(sentence, host) ||
    (!isRule && (isDone || isGoingOn(site)));
  return isGranted
    ? { ...FACT, tense: isFinite ? undefined : outer.tense }
    : inside(outer, 'conditional');
}
