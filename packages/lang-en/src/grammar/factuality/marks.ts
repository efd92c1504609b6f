import { baseRole, spanContains, type Proposition, type Span } from '@semrole/core';
import {
  asksWhether,
  attachmentOf,
  auxiliariesOf,
  carrierOf,
  finiteWordOf,
  hasUniversalTree,
  isVerb,
  lemmaAt,
  markerOfClause,
  propositionAt,
  tagAt,
  type Labelled,
} from '../clauses.js';
import { modalOf } from '../modals.js';
import { isNegated } from '../negation.js';
import { isPassiveClause, ownSubjectOf, phraseAt } from '../subjects.js';
import { dependents, governor, hasSubject, opening, wordAt, type Words } from '../words.js';
import type { ModalClause } from './modality.js';
import type { Factuality } from './stance.js';

/* What a clause's own words say of it, whatever it hangs from. */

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
const HABIT = /^(?:always|often|usually|sometimes|regularly|constantly)$/;
const RULE_WORD = /^(?:consent|permission|authori[sz]ation|approval|hereunder|herein|agreement)$/;

/** The clause's labels, without the roles that it only shares with its governor. */
function ownProposition(sentence: Labelled, head: number): Proposition {
  const noun = propositionAt(sentence, head)?.arguments?.find(({ role }) => role === 'ARGM-PRR');
  const roles = [...(propositionAt(sentence, head)?.arguments ?? [])];
  for (const token of dependents(sentence, head, /^cop/).concat(noun?.span[0] ?? []))
    roles.push(...(propositionAt(sentence, token)?.arguments ?? []));
  let first = head;
  for (
    let up = governor(sentence, first, /^conj/);
    up !== undefined;
    up = governor(sentence, first, /^conj/)
  )
    first = up;
  const scope = attachmentOf(sentence, first)?.span;
  // The labeller may take "not" in "will not sell but rents" for the second verb's too.
  const isShared = carrierOf(sentence, head) !== head;
  const isOwn = ({ role, span }: { role: string; span: Span }): boolean =>
    (!scope || spanContains(scope, span[0])) &&
    (first === head ||
      !/^ARGM-(?:NEG|MOD)$/.test(role) ||
      isShared ||
      Boolean(sentence.tree?.dominates(head, span[0])));
  return { predicate: { token: head, spans: [[head, head + 1]] }, arguments: roles.filter(isOwn) };
}

/** Its own negation and modal. "almost fell" did not fall. */
export function polarityOf(sentence: Labelled, head: number): { negated: boolean; modal?: string } {
  const own = ownProposition(sentence, head);
  const isAlmost =
    /^VB[DN]/.test(tagAt(sentence, head)) &&
    /^(?:almost|nearly)$/.test(wordAt(sentence, head - 1)) &&
    !/^(?:double|triple|halve|quadruple|finish|complete)$/.test(lemmaAt(sentence, head));
  return { negated: isAlmost || isNegated(sentence, own), modal: modalOf(sentence, own) };
}

/** The phrases that modify a clause, by the tree or else by the roles. */
function modifiersOf(sentence: Labelled, head: number): Span[] {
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

export interface Modifiers {
  /** From "allegedly", "perhaps", "the planned sale", "according to" or "tomorrow". */
  value?: Factuality;
  source?: Span;
  hasCondition: boolean;
}

export function modifiersSay(sentence: Labelled, head: number): Modifiers {
  const said: Modifiers = { hasCondition: false };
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
      said.hasCondition ||= !/^if (?:not|any|anything)\b/.test(first);
    else if (LATER.test(first) && tagAt(sentence, finiteWordOf(sentence, head) ?? -1) !== 'VBD')
      said.value = 'future';
    else
      said.value =
        VALUE_OF_MODIFIER.get(first.replace(/^(?:most|very|quite) | ,$/g, '')) ?? said.value;
  }
  return said;
}

export function modalClauseOf(sentence: Labelled, head: number): ModalClause {
  const subject = ownSubjectOf(sentence, head);
  const auxiliaries = auxiliariesOf(sentence, carrierOf(sentence, head));
  const [, end] = phraseAt(sentence, carrierOf(sentence, head));
  const isCopular = !isVerb(sentence, head) && dependents(sentence, head, /^cop/).length > 0;
  return {
    subject:
      subject === undefined ? wordAt(sentence, auxiliaries[0] - 1) : lemmaAt(sentence, subject),
    verb: isCopular ? 'be' : lemmaAt(sentence, head),
    isPassive: isPassiveClause(sentence, head),
    hasAspect:
      tagAt(sentence, head) === 'VBG' ||
      auxiliaries.some((each) => /^(?:have|'ve)$/.test(wordAt(sentence, each))),
    isHabit: dependents(sentence, head, /^advmod/).some((each) =>
      HABIT.test(wordAt(sentence, each)),
    ),
    citesRule:
      !isCopular &&
      sentence.tokens
        .slice(0, end)
        .some(({ text }) => RULE_WORD.test(text.toLowerCase()) && text !== 'agreement'),
  };
}

/** A statement with a question mark is short, as "They sold the mill?" is. */
const LONGEST_ECHO = 12;

/** "Did they sell it", with or without its mark, and "They sold it?". */
export function isQuestion(sentence: Labelled, head: number): boolean {
  const carrier = carrierOf(sentence, head);
  const next = sentence.tokens.findIndex(
    ({ text }, index) => index > head && /^[.?!;]+$/.test(text),
  );
  const endsAsking = wordAt(sentence, next).includes('?');
  const [subject] = dependents(sentence, carrier, /^(?:nsubj|expl)/);
  const finite = finiteWordOf(sentence, carrier);
  if (finite === undefined || subject === undefined) return endsAsking;
  const before = wordAt(sentence, finite - 1);
  const isInverted =
    finite < subject && (finite !== carrier || lemmaAt(sentence, carrier) === 'be');
  if (!endsAsking)
    return (
      next < 0 && isInverted && (finite === 0 || /^(?:what|why|how|when|where|who)$/.test(before))
    );
  if (isInverted || tagAt(sentence, subject).startsWith('W')) return true;
  // In "I bought it, can I return it?" and "She said: is it sold?" only the second clause asks.
  const isRunOn = sentence.tokens.slice(head + 1, next).some((_, step) => {
    const later = head + 1 + step;
    const [[own], [start, end]] = [
      dependents(sentence, later, /^(?:nsubj|expl)/),
      phraseAt(sentence, later),
    ];
    if (own === undefined || end - start <= 3) return false;
    const isBeside = governor(sentence, later, /^(?:conj|parataxis)/) !== undefined;
    return isBeside || (finiteWordOf(sentence, later) ?? own) < own;
  });
  return !isRunOn && (next - head <= LONGEST_ECHO || /^(?:wh|how)/.test(wordAt(sentence, 0)));
}

/** "Delete the backups", "do not be late". "Thank you" and "hope so" only leave out "I". */
export function isCommand(sentence: Labelled, head: number): boolean {
  const carrier = carrierOf(sentence, head);
  const first = auxiliariesOf(sentence, carrier)[0] ?? carrier;
  const isPolite = dependents(sentence, carrier, /^(?:discourse|advmod)/).some((each) =>
    /^(?:please|kindly)$/.test(wordAt(sentence, each)),
  );
  if (isPolite) return true;
  const hasOwnSubject = hasUniversalTree(sentence)
    ? ownSubjectOf(sentence, carrier) !== undefined || hasSubject(sentence, carrier)
    : propositionAt(sentence, head)?.arguments?.some(
        ({ role, span }) => /^ARG\d/.test(role) && span[0] < head,
      );
  const isBare = tagAt(sentence, first) === 'VB' || wordAt(sentence, first) === 'do';
  return (
    isBare &&
    !hasOwnSubject &&
    markerOfClause(sentence, carrier) === '' &&
    !/^(?:thank|hope)$/.test(lemmaAt(sentence, carrier))
  );
}
