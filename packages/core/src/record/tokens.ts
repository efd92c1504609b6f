import { SemroleError } from '../errors.js';
import type { Token } from '../sentence.js';
import { DependencyTree } from '../tree.js';
import { badRecord, checkStrings, fieldsOf, isIndex, show } from './fields.js';

const TOKEN_LABELS = ['lemma', 'upos', 'xpos', 'deprel'];
const TOKEN_FIELDS = [...TOKEN_LABELS, 'start', 'end'];

export function parseToken(value: unknown, index: number, count: number): Token {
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
export function placeTokens(tokens: readonly Token[], text: string): void {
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

export function checkHeads(tokens: readonly Token[]): void {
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
