import { SemroleError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { canonicalRole } from '../roles.js';
import type { Alternative, Argument, Predicate, Proposition, Span } from '../sentence.js';
import {
  badRecord,
  checkStrings,
  fieldsOf,
  isIndex,
  listOf,
  probabilityOf,
  show,
} from './fields.js';

function parseSpan(value: unknown, name: string, count: number): Span {
  if (Array.isArray(value) && value.length === 2) {
    const [start, end] = value as unknown[];
    if (isIndex(end, count + 1) && isIndex(start, end)) return [start, end];
  }
  throw new SemroleError(
    'BAD_SPAN',
    `the span of ${name} is ${show(value)}, in a sentence of ${count} tokens`,
    `write [start, end] with 0 <= start < end <= ${count}`,
  );
}

function parsePredicate(value: unknown, count: number): Predicate {
  const fields = fieldsOf(value, 'a predicate', ['token', 'spans', 'lemma']);
  checkStrings(fields, 'a predicate', ['lemma']);
  const spans = listOf(fields.spans ?? [], '"spans"').map((span) =>
    parseSpan(span, 'a predicate', count),
  );
  const token = fields.token ?? spans.at(0)?.[0];
  if (!isIndex(token, count)) {
    throw new SemroleError(
      'BAD_SPAN',
      `the token of a predicate is ${show(token)}, in a sentence of ${count} tokens`,
      'give a token index, counted from 0',
    );
  }
  return { ...fields, token, spans: spans.length > 0 ? spans : [[token, token + 1]] };
}

function parseArgument(value: unknown, count: number): Argument {
  const known = ['head', 'text', 'start', 'end', 'gloss', 'confidence'];
  const fields = fieldsOf(value, 'an argument', known);
  if (typeof fields.role !== 'string' || fields.role.trim() === '') {
    throw badRecord(`the role of an argument is ${show(fields.role)}`, 'give each a role name');
  }
  checkStrings(fields, 'an argument', ['text', 'gloss']);
  if (fields.confidence !== undefined) {
    fields.confidence = probabilityOf(fields.confidence, `the confidence of ${fields.role}`);
  }
  if (fields.head !== undefined && !isIndex(fields.head, count)) {
    throw new SemroleError(
      'BAD_SPAN',
      `the head of ${fields.role} is ${show(fields.head)}, in a sentence of ${count} tokens`,
      'give a token index, counted from 0',
    );
  }
  const span = parseSpan(fields.span, fields.role, count);
  return { ...fields, role: canonicalRole(fields.role.trim()), span };
}

function parseArguments(value: unknown, count: number): Argument[] {
  return listOf(value, '"arguments"').map((argument) => parseArgument(argument, count));
}

function parseAlternative(value: unknown, count: number): Alternative {
  const fields = fieldsOf(value, 'an alternative', []);
  fields.probability = probabilityOf(fields.probability, 'the probability of an alternative');
  return { ...fields, arguments: parseArguments(fields.arguments, count) } as Alternative;
}

export function parseProposition(value: unknown, count: number): Proposition {
  const fields = fieldsOf(value, 'a proposition', ['scheme', 'frame', 'arguments', 'alternatives']);
  checkStrings(fields, 'a proposition', ['scheme', 'frame']);
  if (typeof fields.scheme === 'string') {
    fields.scheme = fields.scheme.toLowerCase();
    if (fields.scheme !== 'propbank' && fields.scheme !== 'framenet') {
      throw badRecord(`the scheme ${show(fields.scheme)} is unknown`, 'use propbank or framenet');
    }
  }
  if (fields.arguments !== undefined) fields.arguments = parseArguments(fields.arguments, count);
  if (fields.alternatives !== undefined) {
    const given = listOf(fields.alternatives, '"alternatives"');
    fields.alternatives = given.map((alternative) => parseAlternative(alternative, count));
  }
  return { ...fields, predicate: parsePredicate(fields.predicate, count) };
}

/** Each proposition costs a labelling, so a short record must not be able to ask for thousands. */
export function checkRepeats(propositions: readonly Proposition[]): void {
  const byToken = new Map<number, Proposition[]>();
  const isBare = (each: Proposition): boolean => !each.frame && !each.arguments;
  for (const proposition of propositions) {
    const { token } = proposition.predicate;
    const earlier = byToken.get(token) ?? [];
    const isRepeat = (other: Proposition): boolean =>
      isBare(other) && other.scheme === proposition.scheme;
    if (isBare(proposition) && earlier.some(isRepeat)) {
      throw badRecord(`the predicate ${token} is given twice`, 'give each predicate once');
    }
    if (earlier.push(proposition) > LIMITS.propositionsAToken) {
      throw new SemroleError(
        'LIMIT_EXCEEDED',
        `token ${token} has more than ${LIMITS.propositionsAToken} propositions`,
        'give each predicate once in each scheme',
      );
    }
    byToken.set(token, earlier);
  }
}
