import { SemroleError } from '../errors.js';
import type { Token } from '../sentence.js';
import { DependencyTree } from '../tree.js';
import { parseReferent } from './context.js';
import { badRecord, checkStrings, fieldsOf, isIndex, isObject, show } from './fields.js';

const TREE_LABELS = ['lemma', 'upos', 'xpos', 'deprel'];
const TOKEN_LABELS = [...TREE_LABELS, 'fullForm'];
const TOKEN_FIELDS = [...TOKEN_LABELS, 'start', 'end', 'referent'];

export function parseToken(value: unknown, index: number, count: number): Token {
  const name = `token ${index}`;
  const token = typeof value === 'string' ? { text: value } : fieldsOf(value, name, TOKEN_FIELDS);
  if (typeof token.text !== 'string' || token.text === '') {
    throw badRecord(`${name} has no text`, 'give every token a non-empty string');
  }
  checkStrings(token, name, TOKEN_LABELS);
  if (token.referent !== undefined) token.referent = parseReferent(token.referent, name);
  if (token.head !== undefined && token.head !== null && !isIndex(token.head, count)) {
    throw new SemroleError(
      'BAD_TREE',
      `the head of ${name} is ${show(token.head)}, in a sentence of ${count} tokens`,
      'count heads from 0, and give the root null',
    );
  }
  return { text: token.text, start: token.start, end: token.end, ...token } as Token;
}

/** A record, not yet checked, without the tags, lemmas and tree of its tokens, sound or not. */
export function withoutTree<Input>(record: Input): Input {
  if (!isObject(record) || !Array.isArray(record.tokens)) return record;
  const isKept = ([field]: [string, unknown]): boolean =>
    field !== 'head' && !TREE_LABELS.includes(field);
  const tokens = record.tokens.map((token: unknown) =>
    isObject(token) ? Object.fromEntries(Object.entries(token).filter(isKept)) : token,
  );
  return { ...record, tokens };
}

/** Finds each token in the text, or checks the offsets that it came with. */
export function placeTokens(tokens: readonly Token[], text: string): void {
  let cursor = 0;
  tokens.forEach((token, index) => {
    const { start = text.indexOf(token.text, cursor), end = start + token.text.length } =
      token as Partial<Token>;
    const isPlaced = isIndex(start, text.length) && end === start + token.text.length;
    if (!isPlaced || start < cursor || !text.startsWith(token.text, start)) {
      throw badRecord(
        `token ${index}, ${show(token.text)}, is not at its place in "text"`,
        'count offsets in UTF-16 units, code points or bytes, or leave out the offsets or "text"',
      );
    }
    token.start = start;
    token.end = cursor = end;
  });
}

/**
 * spaCy's root points at itself. So may any word when heads are counted from 1 by mistake, but the
 * word that is called root then points at another.
 */
function freeRoots(tokens: readonly Token[]): void {
  const isMiscounted = tokens.some(
    ({ head, deprel }, index) => (head ?? index) !== index && deprel?.toLowerCase() === 'root',
  );
  if (isMiscounted) return;
  tokens.forEach((token, index) => {
    if (token.head === index) token.head = null;
  });
}

export function checkHeads(tokens: readonly Token[]): void {
  if (tokens.some(({ head }, index) => head === index)) freeRoots(tokens);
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
