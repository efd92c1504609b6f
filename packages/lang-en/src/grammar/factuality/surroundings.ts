import {
  auxiliariesOf,
  finiteWordOf,
  isNoun,
  isPastClause,
  isPerfectClause,
  isVerb,
  lemmaAt,
  tagAt,
} from '../clauses.js';
import { isPassiveClause } from '../subjects.js';
import { dependents, governor, hasSubject, hasWordBelow, opening, wordAt } from '../words.js';
import { defaultClassOf, formOf, governed, listedClassOf, TOPICAL } from './complements.js';
import { isIndefinite, ofDescription } from './descriptions.js';
import type { ComplementForm } from './governors.js';
import { opensCondition } from './modifiers.js';
import { classOfRuling } from './prospects.js';
import {
  contingent,
  FACT,
  grantedWithin,
  inside,
  isAsserted,
  type KnownStance,
  type Site,
} from './stance.js';
import { isDeedBeingJudged, isIrresistible, isOutcome, tellsOfSuccess } from './success.js';
import { setsTerm } from './terms.js';

/* The stance that a clause starts from, by the way that it hangs in its sentence. */

const TEMPORAL =
  /\b(?:when|whenever|where|wherever|once|until|till|after|before|while|as soon as|upon)\b/;
/** Before a gerund or noun these open a circumstance, never a complement. */
const CIRCUMSTANTIAL =
  /\b(?:after|before|by|despite|during|since|through|until|upon|when|while|without|than|following)\b/;
/** "despite losing it", "having lost it", "as described above" and "judging by it" hang on nothing. */
const IN_PASSING =
  /^(?:despite|in spite of|having|judging|considering|knowing|based|given|compared|as (?:\w+ly )?(?:described|discussed|explained|mentioned|noted|reported|shown|stated|written))\b/;
const EARLIER = /^(?:yesterday|ago|recently|earlier)$/;
const ASKING = /^(?:ask|enquire|inquire|question|query)$/;

function ofComplement(site: Site, form: ComplementForm): KnownStance {
  const { sentence, head, host, marker, outer, span } = site;
  // A parser may hang the clause of "Had the guard locked it, …" from its auxiliary.
  if (host === span[0] - 1 && governor(sentence, host, /^(?:aux|mark)/) !== undefined)
    return inside(FACT, 'conditional');
  const isAsked = ASKING.test(lemmaAt(sentence, host));
  if (/\b(?:whether|if)\b/.test(marker)) return inside(outer, isAsked ? 'asked' : 'possible');
  const isIndirectQuestion =
    /^W(?:P|RB|DT)/.test(tagAt(sentence, span[0])) &&
    !/^(?:that|when)$/.test(wordAt(sentence, span[0]));
  if (isIndirectQuestion && form === 'infinitive') return inside(outer, 'possible');
  if (isIndirectQuestion && form === 'clause')
    return isAsked ? inside(outer, 'asked') : grantedWithin(outer);
  if (
    /^(?:suppose|imagine|assume)$/.test(wordAt(sentence, host)) &&
    outer.factuality === 'required'
  )
    return inside(outer, 'conditional');
  // "It worries me that …" quotes nobody.
  const isFeltByObject =
    marker === 'that' &&
    [/^expl/, /^i?obj/].every((part) => dependents(sentence, host, part).length > 0);
  if (isFeltByObject || (form === 'gerund' && isIrresistible(site))) return grantedWithin(outer);
  const listed = listedClassOf(sentence, site, form);
  // "saw him leave" and "let it go" may be parsed as clauses, but "insisted that he leave" is one.
  const isBare = form === 'clause' && finiteWordOf(sentence, head) === undefined;
  const small = isBare && marker === '' ? listedClassOf(sentence, site, 'infinitive') : undefined;
  const first = auxiliariesOf(sentence, head)[0] ?? head;
  // The subjunctive of "I suggest that you go" looks like a present tense.
  const isAdvice =
    tagAt(sentence, first) === 'VBP' &&
    /^(?:i|we) suggest (?:that )?(?:you|we)\b/.test(opening(sentence, [host - 1, span[1]]));
  const isSubjunctive = isAdvice || (isBare && tagAt(sentence, first) === 'VB');
  if (
    isSubjunctive &&
    !small &&
    /^(?:ask|insist|suggest|propose|order|important)$/.test(lemmaAt(sentence, host))
  )
    return inside(outer, 'required');
  return governed(sentence, host, outer, small ?? listed ?? defaultClassOf(sentence, site, form));
}

/** "after losing it last year" is done, whatever may follow. */
function isDatedEarlier({ sentence, head }: Site): boolean {
  return dependents(sentence, head, /^(?:advmod|obl:[tn])/).some(
    (each) => EARLIER.test(wordAt(sentence, each)) || wordAt(sentence, each - 1) === 'last',
  );
}

/** A tree hangs the first words of "as soon as" from the host. */
function wholeMarker({ sentence, marker, span }: Site): string {
  const before = wordAt(sentence, span[0] - 1);
  return marker === 'as' && /^(?:soon|long)$/.test(before) ? `as ${before} as` : marker;
}

function ofAdverbial(site: Site, form: ComplementForm): KnownStance {
  const { sentence, head, host, outer, span } = site;
  const first = opening(sentence, span).replace(/^, /, '');
  const isPast = isPastClause(sentence, head);
  const marker = wholeMarker(site);
  if (marker.includes('whether')) return inside(outer, 'possible');
  if (opensCondition(sentence, span) || /\b(?:if|unless|as though|in case)\b/.test(marker)) {
    return inside(outer, 'conditional');
  }
  const isProviso = marker === 'as long as' || (marker === 'where' && head < host);
  if ((isProviso && !isPast) || setsTerm(sentence, head, host)) return inside(outer, 'conditional');
  if (/\b(?:instead|rather)\b/.test(marker)) return inside(outer, 'fact', true);
  if (form === 'infinitive' && /\bto$/.test(marker)) {
    if (first.startsWith('only to') || isOutcome(site)) return inside(outer, 'fact');
    // "was forced to sell" may be parsed as a purpose, but "helped him in order to win" is one.
    const listed = marker === 'to' && head > host && !/^(?:have|be)$/.test(lemmaAt(sentence, host));
    const governorClass =
      listed &&
      (!isVerb(sentence, host) ||
        isPassiveClause(sentence, host) ||
        tellsOfSuccess(sentence, host) ||
        dependents(sentence, host, /^obj/).length === 0)
        ? listedClassOf(sentence, site, form)
        : undefined;
    return governorClass
      ? governed(sentence, host, outer, governorClass)
      : { ...inside(outer, 'intended'), tense: undefined };
  }
  if (form === 'gerund' && marker !== '' && !CIRCUMSTANTIAL.test(marker)) {
    const isMatter = TOPICAL.test(marker) && !isPerfectClause(sentence, head);
    if (isMatter || listedClassOf(sentence, site, form)) return ofComplement(site, form);
  }
  if (form !== 'clause') {
    if (isAsserted(outer)) return inside(outer, 'fact', outer.negated && marker === 'by');
    if (IN_PASSING.test(first) || isDatedEarlier(site)) return grantedWithin(outer);
    if (TEMPORAL.test(marker)) return contingent(outer);
    return inside(outer, 'fact', outer.negated && marker === 'by');
  }
  if (/^(?:so|so that|in order that|lest)$/.test(marker) && !isPast)
    return inside(outer, isAsserted(outer) ? 'fact' : 'intended');
  if (
    (TEMPORAL.test(marker) || /^wh(?:at|o|ich)ever\b/.test(first)) &&
    !isAsserted(outer) &&
    !(isPast && (outer.tense !== 'future' || !outer.source))
  )
    return contingent(outer);
  if (/^(?:until|till)$/.test(marker) && !isPast && outer.tense !== 'past')
    return contingent(outer);
  return grantedWithin(outer);
}

/** A clause that hangs from a noun: "the plan to sell", "the claim that it sold", "the mill sold in May". */
function ofNounClause(site: Site, form: ComplementForm): KnownStance {
  const { sentence, host, marker } = site;
  if (marker === '' && (form !== 'clause' || !listedClassOf(sentence, site, form)))
    return ofDescription(site);
  if (/\b(?:when|where|why)\b/.test(marker)) return ofDescription(site);
  // A headline leaves out "is": "Norvik to buy Halden".
  const isHeadline =
    marker === 'to' &&
    sentence.tokens[host].head === null &&
    auxiliariesOf(sentence, host).length === 0;
  const listed = listedClassOf(sentence, site, form);
  if (isHeadline && (!listed || tagAt(sentence, host).startsWith('NNP')))
    return { ...inside(site.outer, 'future'), tense: 'future' };
  if (
    marker === 'to' &&
    !listed &&
    dependents(sentence, host, /^amod/)
      .concat(host)
      .some((each) => /^(?:first|last|only|second|third|latest)$/.test(wordAt(sentence, each)))
  )
    return inside(site.outer, 'fact');
  return ofComplement(site, form);
}

/** "the sale" in "denied the sale", "may approve the sale", "Norvik's sale of the mill may anger us". */
function ofNoun(site: Site): KnownStance {
  const { sentence, head, host, marker, relation, outer } = site;
  const isObject =
    /^(?:obj|obl|nmod)$/.test(relation) ||
    (relation === 'nsubj' && isPassiveClause(sentence, host));
  const isGoverned =
    isObject && (marker === '' || /^(?:of|for|with|from|to|against)$/.test(marker));
  const governorClass = isGoverned
    ? (listedClassOf(sentence, site, 'noun') ?? classOfRuling(site))
    : undefined;
  if (governorClass) return governed(sentence, host, outer, governorClass);
  if (
    /^(?:in (?:the )?(?:case|event) of|subject to|unless|if)\b/.test(marker) ||
    (/^(?:event|case)$/.test(lemmaAt(sentence, host)) &&
      marker === 'of' &&
      /^(?:in|the)$/.test(wordAt(sentence, host - 1)))
  )
    return inside(outer, 'conditional');
  // "Failure to pay ends the lease" tells of no failure.
  const isRuleOfFailure =
    relation === 'nsubj' && lemmaAt(sentence, head) === 'failure' && isIndefinite(sentence, head);
  if (isRuleOfFailure && outer.tense !== 'past') return inside(outer, 'conditional');
  // "has no right to" and "there is no evidence that" deny the noun, and so what hangs from it.
  const isDenied =
    outer.negated &&
    (relation === 'obj' || (relation === 'nsubj' && lemmaAt(sentence, host) === 'be')) &&
    !hasWordBelow(sentence, head, /^det/, /^no$/);
  const isOwned = dependents(sentence, head, /poss$/).length > 0;
  if (isAsserted(outer))
    return inside(
      outer,
      'fact',
      isDenied && (isIndefinite(sentence, head) || lemmaAt(sentence, host) === 'have'),
    );
  if (relation === 'obj') return inside(outer, 'fact', isDenied);
  const isRule = outer.factuality === 'required' || outer.factuality === 'conditional';
  if (isOwned && !isRule) return grantedWithin(outer);
  return inside(outer, outer.factuality === 'required' ? 'conditional' : 'fact');
}

/** "Selling it was a mistake" happened; "selling it would be a mistake" did not. */
function ofSubjectClause(site: Site, form: ComplementForm): KnownStance {
  const { sentence, host, outer } = site;
  const listed = listedClassOf(sentence, site, form);
  if (listed || site.marker.includes('whether')) return ofComplement(site, form);
  if (form === 'clause') return grantedWithin(outer);
  if (isAsserted(outer) && !outer.negated && isDeedBeingJudged(site)) return inside(outer, 'fact');
  const isPastFact = isAsserted(outer) && outer.tense === 'past';
  return inside(
    outer,
    isPastFact && (form === 'gerund' || !isVerb(sentence, host)) ? 'fact' : 'possible',
  );
}

/** The stance with which a subordinate clause or a noun starts, before its own words are read. */
export function surroundingsOf(site: Site): KnownStance {
  const { sentence, head, host, relation, marker, outer } = site;
  const form = formOf(sentence, head, marker);
  if (form === 'noun' && !/comp$/.test(relation) && !hasSubject(sentence, head))
    return ofNoun(site);
  switch (relation) {
    case 'acl:relcl':
    case 'amod':
      return ofDescription(site);
    case 'acl':
      return ofNounClause(site, form);
    case 'ccomp':
    case 'xcomp':
      return ofComplement(site, form === 'noun' ? 'infinitive' : form);
    case 'obj':
      return form === 'gerund' ? ofComplement(site, form) : inside(outer, 'fact');
    case 'csubj':
      return ofSubjectClause(site, form);
    case 'advcl':
    case 'obl':
      return isNoun(sentence, host) &&
        governor(sentence, host, /./) === undefined &&
        marker === 'to'
        ? ofNounClause(site, form)
        : ofAdverbial(site, form);
    default:
      return inside(outer, 'fact');
  }
}
