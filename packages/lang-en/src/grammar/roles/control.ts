import { spansOverlap, type Argument, type Proposition, type Span } from '@semrole/core';
import { wordSet } from '../../word-set.js';
import {
  attachmentOf,
  carrierOf,
  clauseHeadOf,
  finiteWordOf,
  isNoun,
  isVerb,
  lemmaAt,
  tagAt,
  type Labelled,
} from '../clauses.js';
import { formOf, listedClassOf } from '../factuality/complements.js';
import { isPassiveClause, phraseAt, subjectPhraseOf } from '../subjects.js';
import { dependents, hasSubject } from '../words.js';

/* A verb without a subject gets it from its governor: "accused [the owner] of stealing". */

/** PropBank numbers the subject of these `ARG1` when they have no object. */
const UNDERGOING = wordSet(`
  appear arise arrive be become begin break burn change close collapse come continue crash decline
  decrease die disappear drop end exist expand expire explode fail fall freeze go grow happen improve
  increase leak melt move occur open overflow overheat recur remain rise shrink sink spread start stay stop`);
/** Their own subject does what follows, whatever their object. */
const SUBJECT_ACTS = wordSet('promise offer threaten spend risk have use');

/** Who "left without paying" did not pay. */
const SHARES_SUBJECT = /^(?:in order to|without|by|after|before|while|instead of)$/;

/** The name of the role that a predicate's subject would play, unless that role is filled. */
export function freeSubjectRole(sentence: Labelled, proposition: Proposition): string | undefined {
  const {
    predicate: { token },
    arguments: roles = [],
    scheme,
  } = proposition;
  const head = clauseHeadOf(sentence, token);
  if (scheme === 'framenet')
    return roles.some(({ span, core }) => core !== false && span[1] <= token)
      ? undefined
      : 'Subject';
  if (roles.some(({ role }) => !role.includes('ARG'))) return undefined;
  const has = (name: string): boolean => roles.some(({ role }) => role === name);
  const lemma = lemmaAt(sentence, token);
  const isUndergoing =
    isPassiveClause(sentence, head) ||
    (head === token && !isVerb(sentence, token)) ||
    (UNDERGOING.has(lemma) &&
      (lemma === 'be' ||
        dependents(sentence, head, /^(?:obj|xcomp)/).length === 0 ||
        !has('ARG1')));
  const name = isUndergoing ? 'ARG1' : 'ARG0';
  return has(name) ? undefined : name;
}

function controllerOf(sentence: Labelled, head: number): Span | undefined {
  const first = carrierOf(sentence, head);
  const attachment = attachmentOf(sentence, first);
  if (!attachment || hasSubject(sentence, first) || finiteWordOf(sentence, first) !== undefined)
    return undefined;
  const { host, relation, marker } = attachment;
  const form = formOf(sentence, first, marker);
  const isListed =
    /^(?:advcl|obl)$/.test(relation) &&
    !/^(?:by|after|before|while|without|)$/.test(marker) &&
    listedClassOf(sentence, attachment, form);
  if (
    relation === 'acl' &&
    marker === 'to' &&
    listedClassOf(sentence, attachment, form)?.affirmed === 'intended'
  ) {
    const [owner] = dependents(sentence, host, /poss$/);
    return owner === undefined ? undefined : phraseAt(sentence, owner);
  }
  if (
    relation === 'advcl' &&
    SHARES_SUBJECT.test(marker) &&
    isVerb(sentence, host) &&
    !isPassiveClause(sentence, host)
  )
    return subjectPhraseOf(sentence, host);
  if (
    (relation !== 'xcomp' && !isListed) ||
    isNoun(sentence, host) ||
    dependents(sentence, host, /^expl/).length > 0
  )
    return undefined;
  const object = dependents(sentence, host, /^i?obj/).find((each) => each > host && each < head);
  if (object !== undefined && !SUBJECT_ACTS.has(lemmaAt(sentence, host)))
    return phraseAt(sentence, object);
  // Nobody is named by "recommended selling" and "said to wait".
  if (
    !isPassiveClause(sentence, host) &&
    /^(?:recommend|suggest|advise|propose|say|involve|mean|include|require|allow|prohibit|forbid|ban|prevent|help)$/.test(
      lemmaAt(sentence, host),
    )
  )
    return undefined;
  return hasSubject(sentence, carrierOf(sentence, host))
    ? subjectPhraseOf(sentence, host)
    : (controllerOf(sentence, host) ?? subjectPhraseOf(sentence, host));
}

/** A duty must say whose it is, though the labeller may miss a subject that is far from its "shall". */
function subjectOfModal(sentence: Labelled, head: number): Span | undefined {
  const first = carrierOf(sentence, head);
  const hasModal = tagAt(sentence, finiteWordOf(sentence, first) ?? -1) === 'MD';
  return hasModal && hasSubject(sentence, first) ? subjectPhraseOf(sentence, head) : undefined;
}

/** The proposition with the subject that its governor supplies, if the labeller missed it. */
export function withController(sentence: Labelled, proposition: Proposition): Proposition {
  const { predicate, arguments: roles = [] } = proposition;
  if (!isVerb(sentence, predicate.token)) return proposition;
  const head = clauseHeadOf(sentence, predicate.token);
  const span = controllerOf(sentence, head) ?? subjectOfModal(sentence, head);
  if (
    !span ||
    [...predicate.spans, ...roles.map((role) => role.span)].some((other) =>
      spansOverlap(other, span),
    )
  )
    return proposition;
  const role = freeSubjectRole(sentence, proposition);
  const subject: Argument[] = role ? [{ role, span }] : [];
  return { ...proposition, arguments: [...subject, ...roles] };
}
