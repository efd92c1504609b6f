import {
  auxiliariesOf,
  hasLemmaBelow,
  isPastClause,
  isPerfectClause,
  lemmaAt,
  tagAt,
  type Labelled,
} from '../clauses.js';
import { dependents, governor, opening, wordAt } from '../words.js';
import { REPORTING } from './governors.js';
import type { Site } from './stance.js';

/* An infinitive mostly names an aim. These are the ways in which it tells of a deed. */

const TIME_TAKEN =
  /^(?:time|trouble|while|moment|second|minute|hour|day|week|month|year|age|long|longer)$/;
/** "was the first to sell", "was quick to deny". */
const PROMPT = /^(?:first|last|quick|slow)$/;
/** These take no purpose, so "rose to close at $40" and "merged to form Halden" give the result. */
const CHANGE =
  /^(?:rise|fall|grow|climb|drop|jump|gain|surge|soar|slip|slide|dip|plunge|tumble|rally|rebound|recover|merge|combine|wake|awake)$/;
/** "glad to hear it" and "glad to have come" tell what gladdens, where "glad to help" offers. */
const GLADNESS =
  /^(?:glad|happy|good|nice|great|privilege|pleasure) to (?:have \w+(?:ed|en|nd|t)|hear|learn|see|meet|report|announce)\b/;
const MANNERS = /^have to (?:say|admit|confess|add|tell you)\b/;

function wordsFrom(sentence: Labelled, start: number): string {
  return opening(sentence, [start, sentence.tokens.length]);
}

/** "took a week to", "took the time to". In "it takes a week to" nobody need ever have done it. */
function tookTime(sentence: Labelled, verb: number): boolean {
  if (lemmaAt(sentence, verb) !== 'take' || wordAt(sentence, verb) === 'takes') return false;
  const isImpersonal = wordAt(sentence, verb) === 'took' && wordAt(sentence, verb - 1) === 'it';
  return isImpersonal || hasLemmaBelow(sentence, verb, /^(?:obj|obl:[tn]|advmod)/, TIME_TAKEN);
}

/** Whether the host happens just when its infinitive does: "let him in", "was able to", "went on to". */
export function tellsOfSuccess(sentence: Labelled, host: number): boolean {
  const [lemma, verb] = [lemmaAt(sentence, host), governor(sentence, host, /^obj/) ?? host];
  if (/^went (?:on|so far as) to\b/.test(wordsFrom(sentence, verb)) || tookTime(sentence, verb))
    return true;
  // "is able to" tells only of an ability.
  if (lemma === 'able')
    return auxiliariesOf(sentence, host).some((each) => /^VB[DN]/.test(tagAt(sentence, each)));
  // "had enough cash to buy it" does not say that it was bought.
  const isEnough = verb === host && hasLemmaBelow(sentence, host, /^advmod/, /^enough$/);
  if (isEnough && /^(?:kind|lucky|fortunate)$/.test(lemma)) return true;
  return (
    isPastClause(sentence, host) &&
    (isEnough || /^(?:let|enable)$/.test(lemma) || PROMPT.test(lemma))
  );
}

/** In "said that it had to sell", "had" is only "has" shifted into the past. */
function isOwnWord(sentence: Labelled, host: number): boolean {
  const first = governor(sentence, host, /^conj/);
  if (first !== undefined) return isOwnWord(sentence, first);
  const isReported = hasLemmaBelow(sentence, host, /^parataxis/, REPORTING);
  return !isReported && governor(sentence, host, /^ccomp/) === undefined;
}

/** "had to wait", "ended up having to wait" and "I have to say" demand nothing. */
export function wasDoneAnyway(sentence: Labelled, host: number): boolean {
  const words = wordsFrom(sentence, host);
  if (GLADNESS.test(words)) return true;
  if (MANNERS.test(words)) return /^(?:i|we)$/.test(wordAt(sentence, host - 1));
  if (words.startsWith('having to ')) return governor(sentence, host, /^xcomp/) !== undefined;
  if (!words.startsWith('had to ')) return false;
  if (!isPerfectClause(sentence, host))
    return isPastClause(sentence, host) && isOwnWord(sentence, host);
  return auxiliariesOf(sentence, host).every((each) => tagAt(sentence, each) !== 'MD');
}

/** "rose to close at $40", "came home to find the door open". */
export function isOutcome({ sentence, head, host, marker }: Site): boolean {
  if (
    marker !== 'to' ||
    head < host ||
    auxiliariesOf(sentence, host).some((each) => lemmaAt(sentence, each) === 'be')
  )
    return false;
  if (CHANGE.test(lemmaAt(sentence, host)))
    return isPastClause(sentence, host) || isPerfectClause(sentence, host);
  return (
    /^(?:come|arrive|return)$/.test(lemmaAt(sentence, host)) &&
    /^(?:find|discover)$/.test(lemmaAt(sentence, head)) &&
    dependents(sentence, head, /^[cx]comp/).length > 0
  );
}

/** "It is good of you to help", "it is a relief to have sold it". */
export function isDeedBeingJudged({ sentence, head, host }: Site): boolean {
  return (
    isPerfectClause(sentence, head) ||
    /^\w+ of (?:you|him|her|them) to\b/.test(wordsFrom(sentence, host))
  );
}

/** "cannot stop laughing" laughs, where "cannot stop him selling" leaves it open. */
export function isIrresistible({ sentence, host, marker, outer }: Site): boolean {
  return (
    /^(?:help|resist|stop)$/.test(lemmaAt(sentence, host)) &&
    /^(?:can|could)$/.test(outer.modal ?? '') &&
    outer.factuality === 'possible' &&
    outer.negated &&
    marker === '' &&
    dependents(sentence, host, /^i?obj/).length === 0
  );
}
