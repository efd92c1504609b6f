import type { Span } from '@semrole/core';
import { carrierOf, hasLemmaBelow, propositionAt, tagAt, type Labelled } from './clauses.js';
import { dependents, governor, hasWordBelow, wordAt, type Words } from './words.js';

/** A word's phrase, without the preposition, possessive ending or punctuation at its edges. */
export function phraseAt(words: Words, head: number): Span {
  let [start, end] = words.tree?.extent(head) ?? [head, head + 1];
  const isEdge = (index: number): boolean =>
    index !== head &&
    (/^[-–—,;:.]+$/.test(wordAt(words, index)) ||
      governor(words, index, /^(?:case|cc$)/) === head ||
      governor(words, index, /^fixed/) !== undefined);
  while (isEdge(start)) start++;
  while (isEdge(end - 1)) end--;
  return [start, end];
}

export function isPassiveClause(words: Words, head: number): boolean {
  if (dependents(words, head, /:pass$/).length > 0) return true;
  const carrier = carrierOf(words, head);
  const isPerfect = hasLemmaBelow(words, carrier, /^aux/, /^have$/);
  const isPassiveToo = dependents(words, carrier, /:pass$/).length > 0;
  const hasObject = dependents(words, head, /^obj/).length > 0;
  return tagAt(words, head) === 'VBN' && (isPassiveToo || !(isPerfect || hasObject));
}

/** A clause's own subject, or the one that it shares with an earlier conjunct. */
export function ownSubjectOf(words: Words, head: number): number | undefined {
  const [subject] = dependents(words, head, /^nsubj/);
  const first = governor(words, head, /^conj/);
  return subject ?? (first === undefined ? undefined : ownSubjectOf(words, first));
}

/** The noun that a clause describes: "man" for "who left", and for "seen leaving". */
function antecedentOf(words: Words, head: number): number | undefined {
  const first = governor(words, head, /^conj/);
  return first === undefined ? governor(words, head, /^acl/) : antecedentOf(words, first);
}

/** The phrase of a clause's subject. A relative pronoun gives the noun that it stands for. */
export function subjectPhraseOf(words: Words, head: number): Span | undefined {
  const subject = ownSubjectOf(words, head);
  const isRelative = subject === undefined || /^(?:who|which|that)$/.test(wordAt(words, subject));
  const noun = isRelative ? antecedentOf(words, head) : undefined;
  if (noun === undefined) return subject === undefined ? undefined : phraseAt(words, subject);
  const clause = dependents(words, noun, /^acl/).find((each) => each > noun) ?? head;
  let end = Math.max(noun + 1, words.tree?.extent(clause)[0] ?? 0);
  while (wordAt(words, end - 1) === ',') end--;
  return [phraseAt(words, noun)[0], end];
}

/** Who speaks or believes: the governor's agent, by its roles or else by the tree. */
export function speakerOf(sentence: Labelled, head: number): Span | undefined {
  const labelled = propositionAt(sentence, head)?.arguments?.find(({ role }) =>
    /^(?:ARG0|Speaker|Communicator|Cognizer)$/.test(role),
  );
  if (labelled) return labelled.span;
  const [possessor] = dependents(sentence, head, /poss$/);
  if (possessor !== undefined) return phraseAt(sentence, possessor);
  if (!isPassiveClause(sentence, head)) {
    const isOfPerson = !/^(?:it|there|this|that)$/.test(
      wordAt(sentence, ownSubjectOf(sentence, head) ?? -1),
    );
    return isOfPerson && !tagAt(sentence, head).startsWith('N')
      ? subjectPhraseOf(sentence, head)
      : undefined;
  }
  const agent = dependents(sentence, head, /^obl/).find((phrase) =>
    hasWordBelow(sentence, phrase, /^case/, /^by$/),
  );
  return agent === undefined ? undefined : phraseAt(sentence, agent);
}
