import { SemroleError } from './errors.js';
import { canonicalRole } from './roles.js';
import type {
  Alternative,
  Argument,
  Predicate,
  Proposition,
  Sentence,
  SentenceRecord,
  Span,
  Token,
} from './sentence.js';
import { DependencyTree } from './tree.js';

export type TokenInput = string | (Partial<Token> & { text: string });

/** A record as users write it: `text` or `tokens`, and whatever else they know. */
export interface RecordInput extends Omit<SentenceRecord, 'text' | 'tokens' | 'propositions'> {
  text?: string;
  tokens?: readonly TokenInput[];
  /** Short for propositions that give only `predicate.token`. */
  predicates?: readonly number[];
  propositions?: readonly (Omit<Proposition, 'predicate'> & { predicate: Partial<Predicate> })[];
}

type Fields = Record<string, unknown>;

function badRecord(problem: string, remedy: string): SemroleError {
  return new SemroleError('BAD_RECORD', problem, remedy);
}

function show(value: unknown): string {
  const text = JSON.stringify(value) ?? 'missing';
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

/** A copy of an object's fields. Data frames write null for an absent value, so `known` ones go. */
function fieldsOf(value: unknown, name: string, known: readonly string[]): Fields {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw badRecord(`${name} is ${show(value)}`, 'write it as a JSON object');
  }
  const fields: Fields = { ...value };
  for (const key of known) if (fields[key] === null) Reflect.deleteProperty(fields, key);
  return fields;
}

function listOf(value: unknown, name: string): unknown[] {
  if (!Array.isArray(value)) throw badRecord(`${name} is ${show(value)}`, 'write it as an array');
  return value;
}

function checkStrings(fields: Fields, owner: string, keys: readonly string[]): void {
  for (const key of keys) {
    if (fields[key] === undefined || typeof fields[key] === 'string') continue;
    throw badRecord(`"${key}" of ${owner} is ${show(fields[key])}`, 'write it as a string');
  }
}

function checkProbability(value: unknown, name: string): void {
  if (typeof value === 'number' && value >= 0 && value <= 1) return;
  throw badRecord(`${name} is ${show(value)}`, 'write a number from 0 to 1');
}

function isIndex(value: unknown, count: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < count;
}

const TOKEN_LABELS = ['lemma', 'upos', 'xpos', 'deprel'];
const TOKEN_FIELDS = [...TOKEN_LABELS, 'start', 'end'];

function parseToken(value: unknown, index: number, count: number): Token {
  const name = `token ${index}`;
  const token = typeof value === 'string' ? { text: value } : fieldsOf(value, name, TOKEN_FIELDS);
  if (typeof token.text !== 'string' || token.text === '') {
    throw badRecord(`${name} has no text`, 'give every token a non-empty string');
  }
  checkStrings(token, name, TOKEN_LABELS);
  if (token.head !== undefined && token.head !== null && !isIndex(token.head, count)) {
    throw new SemroleError(
      'BAD_TREE',
      `the head of ${name} is ${show(token.head)}, in a sentence of ${count} tokens`,
      'count heads from 0, and give the root null',
    );
  }
  return { text: token.text, start: token.start, end: token.end, ...token } as Token;
}

/** Finds each token in the text, or checks the offsets that it came with. */
function placeTokens(tokens: readonly Token[], text: string): void {
  let cursor = 0;
  tokens.forEach((token, index) => {
    const { start = text.indexOf(token.text, cursor), end = start + token.text.length } =
      token as Partial<Token>;
    const isPlaced = isIndex(start, text.length) && end === start + token.text.length;
    if (!isPlaced || start < cursor || !text.startsWith(token.text, start)) {
      throw badRecord(
        `token ${index}, ${show(token.text)}, is not at its place in "text"`,
        'count offsets in UTF-16 units, or leave out the offsets or "text"',
      );
    }
    token.start = start;
    token.end = cursor = end;
  });
}

function checkHeads(tokens: readonly Token[]): void {
  const headless = tokens.findIndex((token) => token.head === undefined);
  if (headless < 0) DependencyTree.fromTokens(tokens);
  else if (tokens.some((token) => typeof token.head === 'number')) {
    throw new SemroleError(
      'BAD_TREE',
      `token ${headless} has no head, though others have`,
      'give every token a head (null for the root), or none',
    );
  }
}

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
  if (typeof fields.role !== 'string' || fields.role === '') {
    throw badRecord(`the role of an argument is ${show(fields.role)}`, 'give each a role name');
  }
  checkStrings(fields, 'an argument', ['text', 'gloss']);
  if (fields.confidence !== undefined) {
    checkProbability(fields.confidence, `the confidence of ${fields.role}`);
  }
  if (fields.head !== undefined && !isIndex(fields.head, count)) {
    throw new SemroleError(
      'BAD_SPAN',
      `the head of ${fields.role} is ${show(fields.head)}, in a sentence of ${count} tokens`,
      'give a token index, counted from 0',
    );
  }
  const span = parseSpan(fields.span, fields.role, count);
  return { ...fields, role: canonicalRole(fields.role), span };
}

function parseArguments(value: unknown, count: number): Argument[] {
  return listOf(value, '"arguments"').map((argument) => parseArgument(argument, count));
}

function parseAlternative(value: unknown, count: number): Alternative {
  const fields = fieldsOf(value, 'an alternative', []);
  checkProbability(fields.probability, 'the probability of an alternative');
  return { ...fields, arguments: parseArguments(fields.arguments, count) } as Alternative;
}

function parseProposition(value: unknown, count: number): Proposition {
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

/**
 * Checks a record and fills in what follows from it: `text` from the tokens, their offsets,
 * propositions from `predicates`, and the spelling of PropBank roles. The input is not changed.
 */
export function parseRecord(value: RecordInput & { tokens: readonly TokenInput[] }): Sentence;
export function parseRecord<Input>(
  value: Input,
): Input extends { tokens: readonly unknown[] } ? Sentence : SentenceRecord;
export function parseRecord(value: unknown): SentenceRecord {
  const known = ['text', 'tokens', 'predicates', 'propositions', 'error'];
  const { predicates, ...record } = fieldsOf(value, 'the record', known);
  checkStrings(record, 'the record', ['text']);
  if (record.text === undefined && record.tokens === undefined) {
    throw badRecord('the record has neither "text" nor "tokens"', 'give one of them');
  }
  const tokens = listOf(record.tokens ?? [], '"tokens"').map((token, index, all) =>
    parseToken(token, index, all.length),
  );
  if (record.text === undefined) {
    record.text = tokens.map((token) => token.text).join(' ');
    for (const token of tokens) Object.assign(token, { start: undefined, end: undefined });
  }
  placeTokens(tokens, record.text as string);
  checkHeads(tokens);
  if (record.tokens !== undefined) record.tokens = tokens;

  if (predicates !== undefined && record.propositions !== undefined) {
    throw badRecord('the record has both "predicates" and "propositions"', 'keep one of them');
  }
  if (predicates !== undefined) {
    record.propositions = listOf(predicates, '"predicates"').map((token) => ({
      predicate: { token },
    }));
  }
  if (record.propositions !== undefined) {
    const given = listOf(record.propositions, '"propositions"');
    if (given.length > 0 && record.tokens === undefined) {
      throw badRecord('the record has predicates but no "tokens"', 'give the tokens they count');
    }
    record.propositions = given.map((proposition) => parseProposition(proposition, tokens.length));
  }
  const { id, text, ...rest } = record;
  return { ...(id !== undefined && { id }), text, ...rest } as SentenceRecord;
}
