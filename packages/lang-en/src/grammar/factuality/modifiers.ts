import { baseRole, type Span } from '@semrole/core';
import {
  asksWhether,
  auxiliariesOf,
  hasUniversalTree,
  isPastClause,
  isVerb,
  propositionAt,
  tagAt,
  type Labelled,
} from '../clauses.js';
import { ownSubjectOf } from '../subjects.js';
import {
  dependents,
  governor,
  hasSubject,
  hasWordBelow,
  opening,
  wordAt,
  type Words,
} from '../words.js';
import { onlyLooksUnderWay } from './prospects.js';
import type { Factuality } from './stance.js';
import { setsTerm } from './terms.js';

/* What a clause's adverbs and conditions say of it: "allegedly", "tomorrow", "if it rains". */

const VALUE_OF_MODIFIER = new Map(
  Object.entries({
    reported:
      'allegedly alleged apparently apparent purportedly purported reportedly reported reputedly rumored rumoured supposedly supposed suspected',
    possible:
      'arguably conceivably likely maybe perhaps possible possibly potential potentially presumably probable probably seemingly',
    intended: 'aborted attempted failed hopefully intended planned proposed threatened',
    future: 'anticipated expected forthcoming future imminent impending pending scheduled upcoming',
    conditional: 'hypothetical hypothetically',
  }).flatMap(([value, words]) => words.split(' ').map((word) => [word, value as Factuality])),
);

const CONDITION =
  /^(?:(?:even|only|except) )?(?:if|unless|provided|providing|assuming|supposing|(?:as|so) long as|in case|in the event|on (?:the )?condition|to the extent)\b/;
const ATTRIBUTION = /^(?:according to|in the (?:view|opinion|words) of)\b/;
const LATER =
  /^(?:(?:by|on|from|starting) )?(?:tomorrow|next (?:week|month|year|\w+day|spring|summer|autumn|fall|winter)|later (?:today|this))\b/;
/** With these, "is leaving" tells of an arrangement. */
const ARRANGED =
  /^(?:tonight|soon|shortly|this (?:weekend|evening)|(?:on|this) (?:mon|tues|wednes|thurs|fri|satur|sun)day)\b/;
/** Said in the first person, these are done by saying them, whatever "if" stands beside them. */
const SPEECH_ACT = /^(?:thank|apologi[sz]e|hope|doubt|think|believe|guess|suggest|recommend)$/;

/** The phrases that modify a clause, by the tree or else by the roles. */
export function modifiersOf(sentence: Labelled, head: number): Span[] {
  const { tree } = sentence;
  if (tree && hasUniversalTree(sentence)) {
    const shared = governor(sentence, head, /^conj/);
    // What stands before the first of two conjuncts modifies both.
    const before =
      shared === undefined
        ? []
        : modifiersOf(sentence, shared).filter(
            ([start]) =>
              start < shared &&
              (!hasSubject(sentence, head) || CONDITION.test(opening(sentence, [start, shared]))),
          );
    const own = dependents(sentence, head, /^(?:adv|obl|amod|nmod:tmod)/)
      .filter((child) => !asksWhether(sentence, child))
      .map((child): Span => {
        const [start, end] = tree.extent(child);
        return [
          /^[,;(—–-]+$/.test(wordAt(sentence, start)) && start < child ? start + 1 : start,
          end,
        ];
      });
    return [...before, ...own];
  }
  const roles = propositionAt(sentence, head)?.arguments ?? [];
  return roles
    .filter(({ role, core }) => core === false || baseRole(role).startsWith('ARGM'))
    .map(({ span }) => span);
}

/** "had the bank agreed" and "should it rain" are conditions without an "if". */
export function opensCondition(words: Words, span: Span): boolean {
  const start = span[0] + Number(wordAt(words, span[0]) === ',');
  const first = opening(words, [start, span[1]]);
  if (/^(?:provided|providing|assuming) /.test(first))
    return (
      /^\w+ (?:that|,)/.test(first) ||
      governor(words, start, /^(?:mark|case)/) !== undefined ||
      dependents(words, start, /^ccomp/).length > 0
    );
  return (
    CONDITION.test(first) ||
    (/^(?:had|should|were) /.test(first) && /^(?:DT|PRP|NN|EX|JJ)/.test(tagAt(words, start + 1)))
  );
}

/** Nothing hangs on "even if" or "if anything", and "worked as long as he could" gives a time. */
function isRealCondition(words: Words, head: number, span: Span): boolean {
  const first = opening(words, span);
  if (first.startsWith('as long as')) return !isPastClause(words, head);
  return !/^(?:even if|if (?:not|any|anything))\b/.test(first);
}

/** "either paid or lied" leaves each open. */
function isAlternative(words: Words, head: number): boolean {
  const first = governor(words, head, /^conj/) ?? head;
  return isVerb(words, first) && hasWordBelow(words, first, /^cc/, /^either$/);
}

function isLater(sentence: Labelled, head: number, modifier: string): boolean {
  if (LATER.test(modifier)) return !isPastClause(sentence, head);
  if (!ARRANGED.test(modifier) || tagAt(sentence, head) !== 'VBG') return false;
  const [auxiliary, other] = auxiliariesOf(sentence, head);
  return other === undefined && /^VB[PZ]/.test(tagAt(sentence, auxiliary));
}

function isSpeechAct(sentence: Labelled, head: number): boolean {
  if (!SPEECH_ACT.test(wordAt(sentence, head)) || auxiliariesOf(sentence, head).length > 0)
    return false;
  const subject = ownSubjectOf(sentence, head);
  return subject === undefined || /^(?:i|we)$/.test(wordAt(sentence, subject));
}

export interface Modifiers {
  /** From "allegedly", "perhaps", "the planned sale", "according to" or "tomorrow". */
  value?: Factuality;
  source?: Span;
  hasCondition: boolean;
}

export function modifiersSay(sentence: Labelled, head: number): Modifiers {
  // In "If it rains, I think we will cancel" it is the cancelling that hangs on the rain.
  const host = governor(sentence, head, /^ccomp/);
  const isHedged = host !== undefined && isSpeechAct(sentence, host);
  const said: Modifiers = {
    hasCondition:
      isHedged &&
      modifiersOf(sentence, host).some(
        (span) => opensCondition(sentence, span) && isRealCondition(sentence, host, span),
      ),
  };
  said.hasCondition ||= dependents(sentence, head, /^advcl/).some((each) =>
    setsTerm(sentence, each, head),
  );
  if (isAlternative(sentence, head) || onlyLooksUnderWay(sentence, head)) said.value = 'possible';
  for (const span of modifiersOf(sentence, head)) {
    const first = opening(sentence, span);
    const attribution = ATTRIBUTION.exec(first)?.[0];
    const [start, end] = span;
    if (attribution) {
      const last = /^[,.]$/.test(wordAt(sentence, end - 1)) ? end - 1 : end;
      const from = start + attribution.split(' ').length;
      if (from < last) said.source = [from, last];
      said.value ??= 'reported';
    } else if (opensCondition(sentence, span))
      said.hasCondition ||= isRealCondition(sentence, head, span) && !isSpeechAct(sentence, head);
    else if (isLater(sentence, head, first)) said.value = 'future';
    else
      said.value =
        VALUE_OF_MODIFIER.get(first.replace(/^(?:most|very|quite) | ,$/g, '')) ?? said.value;
  }
  return said;
}
