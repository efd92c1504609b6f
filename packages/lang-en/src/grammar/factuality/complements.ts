import {
  auxiliariesOf,
  finiteWordOf,
  isNoun,
  isVerb,
  lemmaAt,
  propositionAt,
  tagAt,
  type Attachment,
  type Labelled,
} from '../clauses.js';
import { speakerOf } from '../subjects.js';
import { dependents, governor, hasSubject, hasWordBelow, wordAt } from '../words.js';
import { governorClassOf, MISSING, type ComplementForm, type GovernorClass } from './governors.js';
import { polarityOf } from './marks.js';
import { classByProspect } from './prospects.js';
import { FACT, inside, isAsserted, type Factuality, type KnownStance } from './stance.js';
import { tellsOfSuccess, wasDoneAnyway } from './success.js';

/* A complement takes its stance from the word that governs it: "failed [to pay]", "said [it paid]". */

/** Most verbs that take a clause are verbs of saying, and most that take "to" name an aim. */
const SAYING: GovernorClass = { affirmed: 'reported', denied: 'possible', isSource: true };
const AIMING: GovernorClass = { affirmed: 'intended', denied: 'not intended' };
const SHARING: GovernorClass = { affirmed: 'fact', denied: 'open' };
const UNSURE: GovernorClass = { affirmed: 'possible', denied: 'possible' };
const ACHIEVING: GovernorClass = { affirmed: 'fact', denied: 'not fact' };
const REFUTED: GovernorClass = { affirmed: 'not reported', denied: 'not reported' };

const REFUTING =
  /^(?:debunk|deny|dismiss|disprove|dispute|false|refute|reject|unfounded|untrue|wrong)$/;
const WITHDRAWING = /^(?:back|bow|drop|opt|pull|talk)$/;
const UNTRULY = /^(?:falsely|wrongly|mistakenly|erroneously|incorrectly)$/;
const CLAIMING = /^(?:accuse|allege|assume|believe|claim|report|say|state|suggest|tell|think)$/;

/** Before a gerund these name a matter, and leave open whether it came about: "talks about selling". */
export const TOPICAL = /^(?:of|about|for|towards?)$/;

/** The verbs that serve as modals before "to". */
const MODAL_OF_LEMMA = new Map([
  ['have', 'have to'],
  ['ought', 'ought'],
]);

export function formOf(sentence: Labelled, head: number, marker: string): ComplementForm {
  const first = auxiliariesOf(sentence, head)[0] ?? head;
  if (finiteWordOf(sentence, head) !== undefined && !/\bto$/.test(marker)) return 'clause';
  if (first === head && isNoun(sentence, head)) return 'noun';
  if (
    tagAt(sentence, first) === 'VBG' ||
    /^(?!.*(?:br|s|r|th)ing$).*ing$/.test(wordAt(sentence, first))
  )
    return 'gerund';
  return /\bto$/.test(marker) || !(hasSubject(sentence, head) || marker === 'that')
    ? 'infinitive'
    : 'clause';
}

/** The labeller drops auxiliaries, so "is going to" and "has yet to" are known by their words. */
function rolesetOf(sentence: Labelled, host: number): string | undefined {
  const [word, lemma] = [wordAt(sentence, host), lemmaAt(sentence, host)];
  if (/^(?:going|gon)$/.test(word) && /^(?:to|na)$/.test(wordAt(sentence, host + 1)))
    return 'go.04';
  if (lemma === 'have' && [-1, 1].some((step) => wordAt(sentence, host + step) === 'yet'))
    return 'have.11';
  if (
    word === 'got' &&
    auxiliariesOf(sentence, host).length > 0 &&
    wordAt(sentence, host + 1) === 'to'
  )
    return 'get.06';
  if (lemma === 'go' || lemma === 'come')
    return propositionAt(sentence, host)?.frame?.replace('go.04', 'go.01') ?? `${lemma}.01`;
  const { scheme, frame } = propositionAt(sentence, host) ?? {};
  return scheme === 'framenet' ? undefined : frame;
}

/** "dismissed claims that", "the claim that … is false". */
function isRefuted(sentence: Labelled, noun: number): boolean {
  const judge = governor(sentence, noun, /^(?:obj|nsubj)/);
  if (judge === undefined || !REFUTING.test(lemmaAt(sentence, judge))) return false;
  const isJudged = !isVerb(sentence, judge) || governor(sentence, noun, /^nsubj$/) === undefined;
  return isJudged && lemmaAt(sentence, noun) !== 'fact' && !polarityOf(sentence, judge).negated;
}

/** The class of the governing word, if it is a listed one. */
export function listedClassOf(
  sentence: Labelled,
  { host, marker }: Pick<Attachment, 'host' | 'marker'>,
  form: ComplementForm,
): GovernorClass | undefined {
  const lemma = lemmaAt(sentence, host);
  if (form === 'gerund' && marker === 'against')
    return governorClassOf(
      form,
      /^(?:warn|advise|caution|rule)$/.test(lemma) ? 'prohibit' : 'oppose',
    );
  if (form === 'gerund' && marker === 'out of' && WITHDRAWING.test(lemma)) return MISSING;
  const byProspect =
    form === 'gerund' && /^(?:of|in)?$/.test(marker) && classByProspect(sentence, host);
  if (byProspect) return byProspect;
  if (form === 'clause' && isRefuted(sentence, host)) return REFUTED;
  if (form !== 'noun' && CLAIMING.test(lemma) && hasWordBelow(sentence, host, /^advmod/, UNTRULY))
    return MISSING;
  if (form === 'infinitive') {
    // "need not pay" is a modal, however it is parsed.
    if (lemma === 'need' && marker === '') return UNSURE;
    if (!isVerb(sentence, host) && hasWordBelow(sentence, host, /^advmod/, /^too$/)) return MISSING;
    // "The goal is to sell" says what "the goal to sell" does.
    const [subject] = lemma === 'be' ? dependents(sentence, host, /^nsubj/) : [];
    const named =
      subject === undefined ? undefined : governorClassOf(form, lemmaAt(sentence, subject));
    if (named?.affirmed === 'intended') return named;
    // "had it repaired" and "had them leave" demand nothing.
    if (lemma === 'have' && marker === '') return SHARING;
    if (tellsOfSuccess(sentence, host)) return ACHIEVING;
    if (wasDoneAnyway(sentence, host)) return SHARING;
  }
  const roleset = lemma === 'keep' && marker === 'from' ? 'keep.04' : rolesetOf(sentence, host);
  const [particle] = dependents(sentence, host, /^compound:prt/);
  const phrasal =
    particle === undefined
      ? undefined
      : governorClassOf(form, `${lemma}_${wordAt(sentence, particle)}`);
  return (
    phrasal ??
    governorClassOf(form, lemma, roleset === 'keep.04' && marker !== 'from' ? undefined : roleset)
  );
}

function hasNounObject(sentence: Labelled, verb: number): boolean {
  return dependents(sentence, verb, /^(?:obj|nsubj:pass)/).some((each) => isNoun(sentence, each));
}

/** What a word that is not listed is taken to imply. When in doubt it is no fact. */
export function defaultClassOf(
  sentence: Labelled,
  { host, marker }: Attachment,
  form: ComplementForm,
): GovernorClass {
  if (form === 'infinitive' && marker === '') return SHARING;
  if (form === 'infinitive') return isVerb(sentence, host) ? AIMING : UNSURE;
  // "discussed selling it" names a matter, where "sent it flying" tells what the object did.
  const isMatter = marker === '' && isVerb(sentence, host) && !hasNounObject(sentence, host);
  if (form === 'gerund' && (isMatter || TOPICAL.test(marker))) return UNSURE;
  if (form === 'clause' && lemmaAt(sentence, host) !== 'be' && isVerb(sentence, host))
    return SAYING;
  return SHARING;
}

/** The stance of a complement, from its governor's class and the governor's own stance. */
export function implied(governor: KnownStance, governorClass: GovernorClass): KnownStance {
  const implication = governor.negated ? governorClass.denied : governorClass.affirmed;
  if (implication === 'granted') return FACT;
  if (implication === 'open') {
    return isAsserted(governor) ? inside(governor, 'possible') : inside(governor, 'fact', true);
  }
  const value = implication.replace('not ', '') as Factuality;
  const stance = inside(governor, value, implication !== value);
  // What is planned or demanded comes after the planning, which may itself be long past.
  if (value === 'future') return { ...stance, tense: 'future' };
  if (value === 'fact' || value === 'reported') return stance;
  return { ...stance, tense: governor.tense === 'past' ? undefined : 'future' };
}

/** As {@link implied}, with the source and the modal that the governor's words supply. */
export function governed(
  sentence: Labelled,
  host: number,
  governor: KnownStance,
  governorClass: GovernorClass,
): KnownStance {
  const stance = implied(governor, governorClass);
  const isReported = governorClass.isSource && stance.factuality !== 'possible';
  const source = (isReported ? speakerOf(sentence, host) : undefined) ?? stance.source;
  return { ...stance, source, modal: semiModalOf(sentence, host) };
}

function semiModalOf(sentence: Labelled, host: number): string | undefined {
  if (wordAt(sentence, host + 1) !== 'to') return undefined;
  if (rolesetOf(sentence, host) === 'go.04') return 'going to';
  return MODAL_OF_LEMMA.get(lemmaAt(sentence, host));
}
