import { baseRole, extended, type Argument, type Proposition, type Span } from '@semrole/core';
import { wordSet } from '../../word-set.js';
import { clauseHeadOf, isNoun, tagAt, type Labelled } from '../clauses.js';
import { dependents, governor, hasAny, PREPOSITIONS, wordAt } from '../words.js';

/* A relative word says nothing when read alone, so a role takes what the word stands for. */

const RELATIVE_WORDS = wordSet('that when where which who whom whose');
const TIME_NOUN =
  /^(?:time|day|night|week|month|year|period|moment|hour|date|season|era|age|morning|evening|decade|century|quarter|point|\d{4})s?$/;

function withSpan(
  argument: Argument,
  span: Span,
  role: string = baseRole(argument.role),
): Argument {
  return { ...argument, role, span };
}

/** The noun phrase that ends before a relative word, without its preposition. */
function phraseBefore(sentence: Labelled, relative: number): Span | undefined {
  const { tree } = sentence;
  const end = relative - Number(wordAt(sentence, relative - 1) === ',');
  if (!tree || end === 0 || !isNoun(sentence, end - 1)) return undefined;
  let noun = end - 1;
  noun = governor(sentence, noun, /^(?:flat|nummod)/) ?? noun;
  const before = dependents(sentence, noun, /^(?:det|amod|compound|nummod|nmod:poss)/).filter(
    (each) => each < noun,
  );
  return [before.length > 0 ? tree.extent(before[0])[0] : Math.min(noun, end - 1), end];
}

/** The clause before ", which", from its subject on. */
function clauseBefore(sentence: Labelled, head: number, which: number): Span | undefined {
  const host = governor(sentence, head, /./);
  if (host === undefined || !sentence.tree || which < 2 || host > which) return undefined;
  let clause: number | undefined = host;
  while (
    clause !== undefined &&
    dependents(sentence, clause, /^(?:[nc]subj|expl|cop)/).length === 0
  ) {
    clause = governor(sentence, clause, /./);
  }
  if (clause === undefined || clause > which) return undefined;
  const [subject = clause] = dependents(sentence, clause, /^(?:[nc]subj|expl)/);
  const start = Math.min(clause, sentence.tree.extent(subject)[0]);
  return [start, which - Number(/^[,(–—-]$/.test(wordAt(sentence, which - 1)))];
}

/** "a diver whose boat sank": it is the boat that sank. */
function withPossession(sentence: Labelled, roles: readonly Argument[], head: number): Argument[] {
  const possessed = [
    ...roles.map(({ span }) => span),
    ...dependents(sentence, head, /^(?:nsubj|obj)/).flatMap((each) =>
      sentence.tree ? [sentence.tree.extent(each)] : [],
    ),
  ].find(([start, end]) => wordAt(sentence, start) === 'whose' && end - start > 1);
  if (!possessed) return [...roles];
  const [start, end] = possessed;
  const relative = roles.find(({ span }) => span[0] >= start && span[1] <= end);
  const owner = roles.findLast(
    ({ role, span }) =>
      span[1] <= start &&
      (relative ? baseRole(role) === baseRole(relative.role) : span[1] >= start - 1),
  );
  const from = (owner?.span ?? phraseBefore(sentence, start))?.[0];
  const kept = owner ?? relative;
  if (from === undefined || !kept) return [...roles];
  return [
    ...roles.filter((role) => role !== owner && role !== relative),
    withSpan(kept, [from, end]),
  ];
}

function antecedentOf(
  sentence: Labelled,
  head: number,
  { span: [start, end] }: Argument,
): Span | undefined {
  const word = wordAt(sentence, end - 1);
  if (end - start > 1 + Number(PREPOSITIONS.has(wordAt(sentence, start))) || start >= head)
    return undefined;
  const isOfNoun = governor(sentence, head, /^acl/) !== undefined;
  const noun = phraseBefore(sentence, start);
  if (word === 'which' && !(isOfNoun && noun) && end - start === 1)
    return clauseBefore(sentence, head, start);
  if (word === 'when')
    return noun && (isOfNoun || TIME_NOUN.test(wordAt(sentence, noun[1] - 1))) ? noun : undefined;
  if (word === 'where')
    return isOfNoun || tagAt(sentence, (noun?.[1] ?? 0) - 1) === 'NNP' ? noun : undefined;
  return /^(?:who|whom|which|that)$/.test(word) &&
    isOfNoun &&
    tagAt(sentence, end - 1).startsWith('W')
    ? noun
    : undefined;
}

/** The proposition with each relative word replaced by what it stands for. */
export function withAntecedents(sentence: Labelled, proposition: Proposition): Proposition {
  if (!hasAny(sentence, RELATIVE_WORDS)) return proposition;
  const head = clauseHeadOf(sentence, proposition.predicate.token);
  const roles = withPossession(sentence, proposition.arguments ?? [], head);
  const mended = roles.flatMap((argument) => {
    const hasAntecedent = roles.some(
      (other) =>
        other !== argument &&
        other.role === baseRole(argument.role) &&
        other.role !== argument.role,
    );
    if (hasAntecedent) return [argument];
    const antecedent = antecedentOf(sentence, head, argument);
    if (antecedent) return [withSpan(argument, antecedent)];
    // The "when" of "left when the port closed" only joins the clauses.
    const isJoin =
      argument.span[1] - argument.span[0] === 1 &&
      /^(?:when|where)$/.test(wordAt(sentence, argument.span[0]));
    const first = governor(sentence, head, /^conj/) ?? head;
    return isJoin && governor(sentence, first, /^advcl/) !== undefined ? [] : [argument];
  });
  return extended(proposition, { arguments: mended });
}
