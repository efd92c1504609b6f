import { baseRole, type Argument, type Proposition, type Span } from '@semrole/core';
import { isDenyingAdverbial, isNobody, looksNegativeOnly } from './negative-phrases.js';
import {
  clauseHeads,
  dependents,
  hasWordBelow,
  treeShowsAuxiliaries,
  verbGroup,
  verbLeanedOn,
  wordAt,
  type Words,
} from './words.js';

const NEGATOR = /^(?:not|nt|\w*n't|cannot|never|neither|nor|without)$/;
/** Most sentences have none of these, and need no closer look. */
const MAY_DENY = /^(?:no|nt$|cannot|never|neither|without)|n't$/;

/** "not only sold it" and "whether or not she sold it" deny nothing. */
function isIdleNot(words: Words, index: number): boolean {
  if (!/^(?:not|n'?t)$/.test(wordAt(words, index))) return false;
  const [twoBefore, before, after] = [-2, -1, 1].map((step) => wordAt(words, index + step));
  if (after === 'only' || (twoBefore === 'whether' && before === 'or')) return true;
  const isContrasted = (): boolean =>
    words.tokens.slice(index).some(({ text }) => /^(?:but|also|too|[,;:—–]|--?)$/.test(text));
  return /^(?:just|merely|simply)$/.test(after) && isContrasted();
}

function isNegator(words: Words, index: number): boolean {
  const word = wordAt(words, index);
  if (word === 'longer') return wordAt(words, index - 1) === 'no';
  return NEGATOR.test(word) && !isIdleNot(words, index);
}

function isModifier({ role, core }: Argument): boolean {
  return core === false || baseRole(role).startsWith('ARGM-');
}

function deniesEvent(words: Words, argument: Argument, predicate: number): boolean {
  const { role, span } = argument;
  if (role === 'ARGM-NEG') return !isIdleNot(words, span[0]) && !looksNegativeOnly(words, span);
  if (isDenyingAdverbial(words, span)) return true;
  return !isModifier(argument) && isNobody(words, span, predicate);
}

/** The tree also has what the roles lack, as FrameNet has no role for "not". */
function isDeniedInTree(words: Words, head: number): boolean {
  const phrases = (relation: RegExp): Span[] =>
    dependents(words, head, relation).flatMap((child) =>
      words.tree ? [words.tree.extent(child)] : [],
    );
  return (
    dependents(words, head, /^(?:advmod|neg|aux|mark|cc|preconj|ADV|TMP)/).some((child) =>
      isNegator(words, child),
    ) ||
    hasWordBelow(words, head, /^(?:det|neg)/, /^no$/) ||
    phrases(/^(?:nsubj|[id]?obj)/).some((span) => isNobody(words, span, head)) ||
    phrases(/^(?:obl|advmod)/).some((span) => isDenyingAdverbial(words, span))
  );
}

/** "not" reaches over the "or" of "never sold or rented", and the "and" of "did not stop and look". */
function sharesDenial(words: Words, verb: number): boolean {
  const first = verbLeanedOn(words, verb);
  if (first === undefined) return false;
  const joins = dependents(words, first, /^conj/)
    .filter((each) => each >= verb)
    .flatMap((each) => dependents(words, each, /^cc$/))
    .map((join) => wordAt(words, join));
  const isReached = joins[0] === 'or' || (joins[0] === 'and' && words.tokens[verb].xpos === 'VB');
  return (
    isReached && dependents(words, first, /^(?!case)/).some((child) => isNegator(words, child))
  );
}

/** Whether the sentence says that the event does not happen. */
export function isNegated(words: Words, proposition: Proposition): boolean {
  const { predicate, arguments: roles = [] } = proposition;
  const mayDeny = words.tokens.some((_, index) => MAY_DENY.test(wordAt(words, index)));
  if (!mayDeny && !roles.some(({ role }) => role === 'ARGM-NEG')) return false;
  if (roles.some((argument) => deniesEvent(words, argument, predicate.token))) return true;
  return clauseHeads(words, proposition).some(
    (head) =>
      isDeniedInTree(words, head) ||
      (treeShowsAuxiliaries(words, head)
        ? sharesDenial(words, head)
        : verbGroup(words, head).some((index) => isNegator(words, index))),
  );
}
