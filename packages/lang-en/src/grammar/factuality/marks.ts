import { spanContains, type Proposition, type Span } from '@semrole/core';
import {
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
import { dependents, governor, hasSubject, hasWordBelow, opening, wordAt } from '../words.js';
import type { ModalClause } from './modality.js';
import { modifiersOf } from './modifiers.js';

/* What a clause's own words say of it, whatever it hangs from. */

const HABIT =
  /^(?:always|often|usually|sometimes|regularly|constantly|ordinarily|occasionally|(?:every|each) (?:\w*day|morning|evening|night|summer|winter))\b/;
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
    /\b(?:almost|nearly|all but)$/.test(opening(sentence, [head - 2, head])) &&
    !/^(?:double|triple|halve|quadruple|finish|complete)$/.test(lemmaAt(sentence, head));
  return { negated: isAlmost || isNegated(sentence, own), modal: modalOf(sentence, own) };
}

export function modalClauseOf(sentence: Labelled, head: number): ModalClause {
  const subject = ownSubjectOf(sentence, head);
  const auxiliaries = auxiliariesOf(sentence, carrierOf(sentence, head));
  const [, end] = phraseAt(sentence, carrierOf(sentence, head));
  const isCopular = !isVerb(sentence, head) && dependents(sentence, head, /^cop/).length > 0;
  const modifiers = modifiersOf(sentence, head).map((span) => opening(sentence, span));
  return {
    subject:
      subject === undefined ? wordAt(sentence, auxiliaries[0] - 1) : lemmaAt(sentence, subject),
    verb: isCopular ? 'be' : lemmaAt(sentence, head),
    isPassive: isPassiveClause(sentence, head),
    hasAspect:
      tagAt(sentence, head) === 'VBG' ||
      auxiliaries.some((each) => /^(?:have|'ve)$/.test(wordAt(sentence, each))),
    isHabit: modifiers.some((words) => HABIT.test(words)),
    isAchieved: modifiers.some((words) => /^(?:finally|at last|barely)\b/.test(words)),
    isAside: markerOfClause(sentence, head) === 'as',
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
  const isPolite = hasWordBelow(sentence, carrier, /^(?:discourse|advmod)/, /^(?:please|kindly)$/);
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
