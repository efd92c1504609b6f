import { NO_HEAD, spanContains, type Proposition, type Span } from '@semrole/core';
import {
  dependents,
  governor,
  hasSubject,
  treeShowsAuxiliaries,
  verbGroup,
  wordAt,
  type Words,
} from './words.js';

/** A sentence with its labels. */
export interface Labelled extends Words {
  propositions: readonly Proposition[];
}

/** How a clause, or a noun that names an event, hangs in its sentence. */
export interface Attachment {
  /** Its relation in Universal Dependencies, without a subtype but for `acl:relcl`. */
  relation: string;
  /** The head of what it hangs from. */
  host: number;
  /** The words that open it: `if`, `to`, `instead of`. Empty if there are none. */
  marker: string;
  span: Span;
}

const FINITE_WORD =
  /^(?:am|are|is|was|were|'m|'re|'s|has|had|does|did|can|ca|could|may|might|must|shall|should|will|wo|would|'ll|'d)$/;
const OPENER =
  /^(?:if|unless|whether|to|that|because|although|when|while|after|before|until|once|without|of|from|for|by|in|with)$/;
const WH_ADVERB = /^(?:when|whenever|where|wherever|once|how|why|instead|rather)$/;

export function lemmaAt(words: Words, index: number): string {
  return words.tokens[index].lemma?.toLowerCase() ?? wordAt(words, index);
}

/** Whether a form of such a lemma hangs from the head by such a relation. */
export function hasLemmaBelow(
  words: Words,
  head: number,
  relation: RegExp,
  lemma: RegExp,
): boolean {
  return dependents(words, head, relation).some((each) => lemma.test(lemmaAt(words, each)));
}

export function tagAt({ tokens }: Words, index: number): string {
  return tokens[index]?.xpos ?? '';
}

export function isVerb(words: Words, index: number): boolean {
  const { upos } = words.tokens[index];
  return upos ? upos === 'VERB' || upos === 'AUX' : /^(?:VB|MD)/.test(tagAt(words, index));
}

export function isNoun(words: Words, index: number): boolean {
  const { upos } = words.tokens[index];
  return upos ? /^(?:NOUN|PROPN|PRON|NUM)$/.test(upos) : /^(?:NN|PRP|CD)/.test(tagAt(words, index));
}

/** Whether the tree is one of Universal Dependencies, whose relations the rules know. */
export function hasUniversalTree({ tree }: Words): boolean {
  return (
    tree !== undefined && !/^[A-Z]+$/.test(tree.relations.find((name) => name !== 'ROOT') ?? '')
  );
}

/** PropBank's proposition at a word, or else FrameNet's. */
export function propositionAt({ propositions }: Labelled, index: number): Proposition | undefined {
  let other: Proposition | undefined;
  for (const each of propositions) {
    if (each.predicate.token !== index) continue;
    if (each.scheme !== 'framenet') return each;
    other ??= each;
  }
  return other;
}

/** The word that heads a predicate's clause: "damp" for "is damp", "made" for "made a decision". */
export function clauseHeadOf(sentence: Labelled, token: number): number {
  const roles = propositionAt(sentence, token)?.arguments;
  const lightVerb = roles?.find(({ role }) => role === 'ARGM-LVB')?.span[0];
  return lightVerb ?? governor(sentence, token, /^(?:cop|aux)/) ?? token;
}

/** A clause's auxiliaries and copula, from left to right. */
export function auxiliariesOf(words: Words, head: number): number[] {
  if (treeShowsAuxiliaries(words, head) && hasUniversalTree(words)) {
    return dependents(words, head, /^(?:aux|cop)/).filter((each) => wordAt(words, each) !== 'to');
  }
  return verbGroup(words, head)
    .filter(
      (each) => FINITE_WORD.test(wordAt(words, each).replace(/n't$/, '')) || isVerb(words, each),
    )
    .sort((first, second) => first - second);
}

/** The word that carries a clause's tense, if it has one. */
export function finiteWordOf(words: Words, head: number): number | undefined {
  const first = auxiliariesOf(words, head)[0] ?? head;
  const isFinite =
    /^(?:VB[DPZ]|MD)/.test(tagAt(words, first)) || FINITE_WORD.test(wordAt(words, first));
  return isFinite ? first : undefined;
}

export function isPastClause(words: Words, head: number): boolean {
  return tagAt(words, finiteWordOf(words, head) ?? -1) === 'VBD';
}

/** "has sold", "to have sold". */
export function isPerfectClause(words: Words, head: number): boolean {
  return auxiliariesOf(words, head).some((each) => lemmaAt(words, each) === 'have');
}

/** The conjunct whose subject and auxiliaries a verb shares: "sell" for "rent" in "may sell or rent". */
export function carrierOf(words: Words, head: number): number {
  const first = governor(words, head, /^conj/);
  if (first === undefined || hasSubject(words, head)) return head;
  const hasOwnTense = finiteWordOf(words, head) !== undefined && tagAt(words, head) !== 'VBP';
  const isAfterBareVerb = auxiliariesOf(words, head).length === 0 && tagAt(words, first) === 'VB';
  return hasOwnTense &&
    !(isAfterBareVerb && tagAt(words, head) !== 'VBZ' && tagAt(words, head) !== 'VBD')
    ? head
    : carrierOf(words, first);
}

export function markerOfClause(words: Words, head: number): string {
  const marker: number[] = [];
  for (const child of dependents(words, head, /^(?:mark|case|advmod|aux|cc)/)) {
    if (child > head) break;
    const isMarker = /^(?:mark|case)/.test(words.tree?.relations[child] ?? '');
    if (isMarker || WH_ADVERB.test(wordAt(words, child)) || tagAt(words, child) === 'TO')
      marker.push(child, ...dependents(words, child, /^fixed/));
  }
  return marker.map((index) => wordAt(words, index)).join(' ');
}

/** Without a tree, a clause hangs from the predicate whose shortest role holds it. */
function attachmentByRoles(sentence: Labelled, head: number): Attachment | undefined {
  const [nearest] = sentence.propositions
    .flatMap(({ predicate, arguments: roles = [] }) =>
      roles.map((argument) => ({ ...argument, host: predicate.token })),
    )
    .filter(
      ({ role, span, host }) =>
        spanContains(span, head) && !spanContains(span, host) && !/-(?:LVB|PRR)$/.test(role),
    )
    .sort((first, second) => first.span[1] - first.span[0] - (second.span[1] - second.span[0]));
  if (!nearest) return undefined;
  const { role, span, host, core } = nearest;
  const first = wordAt(sentence, span[0]);
  const isInfinitive = verbGroup(sentence, head).some((each) => wordAt(sentence, each) === 'to');
  const marker = isInfinitive ? 'to' : OPENER.test(first) ? first : '';
  const isRelative = propositionAt(sentence, head)?.arguments?.some((own) =>
    own.role.startsWith('R-'),
  );
  const complement = isInfinitive || /ing$/.test(wordAt(sentence, head)) ? 'xcomp' : 'ccomp';
  const isAdverbial = role.startsWith('ARGM') || core === false;
  const relation = isRelative
    ? 'acl:relcl'
    : isNoun(sentence, head)
      ? 'obj'
      : isAdverbial
        ? 'advcl'
        : complement;
  return { relation, host, marker, span };
}

/** Whether a word is a verb, or is said of a subject as "damp" is in "it is damp". */
export function headsClause(words: Words, head: number): boolean {
  return isVerb(words, head) || dependents(words, head, /^(?:nsubj|cop)/).length > 0;
}

/** "asked her if it sold" holds a question, though a parser may take it for a condition. */
export function asksWhether(words: Words, head: number): boolean {
  const host = governor(words, head, /^advcl/) ?? head;
  const marker = dependents(words, head, /^mark/).find((each) => wordAt(words, each) === 'if');
  return (
    marker !== undefined &&
    host < marker &&
    marker - host <= 3 &&
    /^(?:ask|check|enquire|inquire|know|see|sure|wonder)$/.test(lemmaAt(words, host)) &&
    dependents(words, host, /^(?:[cx]comp|obl)/).length === 0 &&
    (marker === host + 1 || lemmaAt(words, host) === 'ask')
  );
}

function withoutSubtype(relation: string): string {
  const colon = relation.indexOf(':');
  return colon < 0 || relation.endsWith(':relcl') ? relation : relation.slice(0, colon);
}

/** Undefined for a main clause, which may follow a label that the parser took for the root: "14:05 …". */
export function attachmentOf(sentence: Labelled, head: number): Attachment | undefined {
  const { tree } = sentence;
  if (!tree || !hasUniversalTree(sentence)) return attachmentByRoles(sentence, head);
  const host = tree.heads[head];
  if (host === NO_HEAD) return undefined;
  const isLabel = tree.heads[host] === NO_HEAD && host < head && !headsClause(sentence, host);
  const isApart =
    /^(?:parataxis|list|appos|dep)/.test(tree.relations[head]) ||
    /^(?:CD|LS|NFP)$/.test(tagAt(sentence, host));
  if (isLabel && isApart && headsClause(sentence, head)) return undefined;
  return {
    relation: asksWhether(sentence, head) ? 'ccomp' : withoutSubtype(tree.relations[head]),
    host,
    marker: markerOfClause(sentence, head),
    span: tree.extent(head),
  };
}
