import type { Predicate, Proposition, Sentence, SentenceRecord, Token } from '../sentence.js';
import { parseContext } from './context.js';
import { badRecord, checkStrings, fieldsOf, listOf } from './fields.js';
import { checkDepth } from './nesting.js';
import { offsetUnitOf, withOffsets } from './offsets.js';
import { checkRepeats, parseProposition } from './propositions.js';
import { checkHeads, parseToken, placeTokens } from './tokens.js';

/** A token as a caller gives it: its text, or an object whose offsets may be left out. */
export type TokenInput = string | (Partial<Token> & { text: string });

/** A record as users write it: `text` or `tokens`, and whatever else they know. */
export interface RecordInput extends Omit<SentenceRecord, 'text' | 'tokens' | 'propositions'> {
  text?: string;
  tokens?: readonly TokenInput[];
  /** Short for propositions that give only `predicate.token`. */
  predicates?: readonly number[];
  propositions?: readonly (Omit<Proposition, 'predicate'> & { predicate: Partial<Predicate> })[];
}

/**
 * Checks a record and fills in what follows from it: `text` from the tokens, their offsets,
 * propositions from `predicates`, and the spelling of PropBank roles. Offsets in code points or
 * bytes become UTF-16 ones. The input is not changed.
 */
export function parseRecord(value: RecordInput & { tokens: readonly TokenInput[] }): Sentence;
export function parseRecord<Input>(
  value: Input,
): Input extends { tokens: readonly unknown[] } ? Sentence : SentenceRecord;
export function parseRecord(value: unknown): SentenceRecord {
  checkDepth(value);
  const known = ['text', 'tokens', 'predicates', 'propositions', 'sourceContext'];
  const { predicates, ...record } = fieldsOf(value, 'the record', known);
  checkStrings(record, 'the record', ['text']);
  if (record.text === undefined && record.tokens === undefined) {
    throw badRecord('the record has neither "text" nor "tokens"', 'give one of them');
  }
  if (record.sourceContext !== undefined) record.sourceContext = parseContext(record.sourceContext);
  const tokens = listOf(record.tokens ?? [], '"tokens"').map((token, index, all) =>
    parseToken(token, index, all.length),
  );
  if (record.text === undefined) {
    record.text = tokens.map((token) => token.text).join(' ');
    for (const token of tokens) Object.assign(token, { start: undefined, end: undefined });
  }
  const words = { text: record.text as string, tokens };
  const isUtf16 = offsetUnitOf(words) === 'utf16';
  placeTokens(isUtf16 ? tokens : withOffsets(words, 'utf16').tokens, words.text);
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
    const propositions = given.map((proposition) => parseProposition(proposition, tokens.length));
    checkRepeats(propositions);
    record.propositions = propositions;
  }
  const { id, text, ...rest } = record;
  const checked = { ...(id !== undefined && { id }), text, ...rest } as SentenceRecord;
  return isUtf16 ? checked : withOffsets(checked, 'utf16');
}
