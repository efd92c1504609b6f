import {
  baseRole,
  spanContains,
  spansOverlap,
  type Argument,
  type Proposition,
  type SourceContext,
} from '@semrole/core';
import { wordSet } from '../word-set.js';
import { isNoun, isVerb, lemmaAt, tagAt, type Labelled } from './clauses.js';
import { isSubjectOfGap } from './roles/gapping.js';
import { dependents, governor, opening, PREPOSITIONS, wordAt } from './words.js';

/* Which propositions are worth a row: a table of every one says things twice, or says nothing. */

/** Nouns that take roles, but name a thing, an amount or a property. */
const NO_EVENT = wordSet(`
  account address amount approach area article aspect average base basis benefit book category character
  class code component concept condition content copy cost course data date degree detail effect element
  end evidence example experience fact factor feature fee figure file form format function fund group history
  idea image information interest issue item kind knowledge label level limit line link list location mean
  means measure message method model name need note number option order page part pattern percentage
  picture piece place point position price problem process product program programme property quality
  question range rate reason record relationship result right risk role rule section sense series service set side sign
  size sort source standard state status step structure subject system term text thing time title type
  unit value version view way weight word`);
/** "owner of the mill" names a person. */
const DOER = /(?:[^aeiou]er|[ts]or|ist|ee|ian)$/;
const EVENT_IN_ER =
  /(?:answer|offer|transfer|murder|merger|takeover|encounter|waiver|disaster|slaughter|handover|failover|rollover)$/;

/** Phrases that serve as prepositions, adverbs or modals: those that their predicate opens, and the rest. */
const IDIOM = /^(?:let 's|need n[o']t|thanks to)$/;
const IDIOM_AROUND =
  /^(?:(?:in|with) (?:accordance|addition|comparison|conjunction|connection|contrast|exchange|favou?r|lieu|reference|regards?|relation|respect|return) (?:for|of|to|with)|(?:by|on) (?:behalf|virtue) of|the (?:avoidance of doubt|exception of|purposes? of)|(?:broadly|generally|strictly) speaking)\b/;

function isIdiom(sentence: Labelled, word: number): boolean {
  return (
    IDIOM.test(opening(sentence, [word, word + 2])) ||
    IDIOM_AROUND.test(opening(sentence, [word - 1, word + 3]))
  );
}

function isOwnScheme({ scheme, arguments: roles = [] }: Proposition): boolean {
  return scheme !== 'framenet' && roles.some(({ role }) => !/^(?:[CR]-)*ARG/.test(role));
}

/** A main role in words of its own: not "pull" in "pull request", nor the noun of "various ways". */
function isOwnParticipant(
  sentence: Labelled,
  word: number,
  { role, core, span }: Argument,
): boolean {
  if (core === false || baseRole(role).startsWith('ARGM') || spanContains(span, word)) return false;
  const { tree } = sentence;
  if (!tree)
    return (
      PREPOSITIONS.has(wordAt(sentence, span[0])) ||
      span[1] < word ||
      /^(?:'s|'|his|her|its|their|our|my|your)$/.test(wordAt(sentence, span[1] - 1))
    );
  const head = tree.spanHead(span);
  const isHalf =
    governor(sentence, head, /^(?:compound|amod|nummod|flat|det$|NMOD)/) === word && head < word;
  return !isHalf && governor(sentence, word, /^(?:amod|compound)/) !== head;
}

function namesEvent(sentence: Labelled, word: number): boolean {
  const lemma = lemmaAt(sentence, word);
  return !NO_EVENT.has(lemma) && (!DOER.test(lemma) || EVENT_IN_ER.test(lemma));
}

function lightVerbOf({ arguments: roles = [] }: Proposition): number | undefined {
  return roles.find(({ role }) => role === 'ARGM-LVB')?.span[0];
}

function isAdjective(sentence: Labelled, word: number): boolean {
  return sentence.tokens[word].upos === 'ADJ' || tagAt(sentence, word).startsWith('JJ');
}

/** The noun or adjective that says what a light verb or "be" only carries: "decision", "liable". */
function contentOf(sentence: Labelled, verb: Proposition): Proposition | undefined {
  const { token } = verb.predicate;
  const complement =
    governor(sentence, token, /^cop/) ??
    verb.arguments?.find(({ role }) => role === 'ARG2' && lemmaAt(sentence, token) === 'be')
      ?.span[0];
  const noun = verb.arguments?.find(({ role }) => role === 'ARGM-PRR')?.span;
  return sentence.propositions.find((other) => {
    const word = other.predicate.token;
    if (other === verb || other.scheme !== verb.scheme) return false;
    if (lightVerbOf(other) === token || (noun && spanContains(noun, word))) return true;
    return word === complement && !isNoun(sentence, word) && Boolean(other.arguments?.length);
  });
}

/** The verb that was merged into a noun's or adjective's row. */
export function carryingVerbOf(sentence: Labelled, content: Proposition): Proposition | undefined {
  if (sentence.tokens[content.predicate.token].upos === 'VERB') return undefined;
  return sentence.propositions.find(
    (verb) => isVerb(sentence, verb.predicate.token) && contentOf(sentence, verb) === content,
  );
}

/** A noun or adjective with the roles that only its light verb or "be" was given. */
export function withCarriedRoles(content: Proposition, verb: Proposition): Proposition {
  const own = (content.arguments ?? []).filter(({ role }) => role !== 'ARGM-LVB');
  const isNew = ({ role, span }: Argument): boolean =>
    !spanContains(span, content.predicate.token) &&
    !own.some(
      (other) =>
        spansOverlap(other.span, span) || (other.role === role && !role.startsWith('ARGM')),
    );
  const carried = (verb.arguments ?? []).filter(isNew);
  return { ...content, arguments: [...own, ...carried] };
}

/** Whether a proposition is a row by default. */
export function isRow(
  sentence: Labelled,
  proposition: Proposition,
  context?: SourceContext,
): boolean {
  const {
    predicate: { token: word },
    arguments: roles = [],
  } = proposition;
  const { upos, xpos } = sentence.tokens[word];
  const isTagged = upos ? upos !== 'X' : /^(?:VB|NN|JJ|RB|IN|CD|MD)/.test(xpos ?? '');
  if (isOwnScheme(proposition) || !isTagged) return roles.length > 0;
  if (
    governor(sentence, word, /^(?:aux|compound|case|mark|fixed|flat)/) !== undefined ||
    xpos === 'MD' ||
    isIdiom(sentence, word) ||
    isSubjectOfGap(sentence, word)
  )
    return false;
  if (isVerb(sentence, word)) {
    const isAttribute = governor(sentence, word, /^amod/) !== undefined;
    if (isAttribute) return roles.length > 1;
    // The "is" of "is about to close" is as much an auxiliary as that of "is going to".
    const complement = governor(sentence, word, /^cop/) ?? word;
    if (
      /^(?:about|due) to$/.test(opening(sentence, [complement, complement + 2])) &&
      dependents(sentence, complement, /^xcomp/).length > 0
    )
      return false;
    return (
      contentOf(sentence, proposition) === undefined &&
      (roles.length > 0 ||
        (upos !== 'AUX' && !/^(?:have|go|use|do|get)$/.test(lemmaAt(sentence, word))))
    );
  }
  if (carryingVerbOf(sentence, proposition) || lightVerbOf(proposition) !== undefined) return true;
  if (context?.kind === 'heading' || !roles.some((role) => isOwnParticipant(sentence, word, role)))
    return false;
  if (isAdjective(sentence, word))
    return (
      governor(sentence, word, /^amod/) === undefined ||
      dependents(sentence, word, /^(?:obl|[cx]comp)/).length > 0
    );
  return (upos === 'NOUN' || /^NNS?$/.test(xpos ?? '')) && namesEvent(sentence, word);
}
