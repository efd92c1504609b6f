// What a record says of its document: the context of its block, and the referents of its tokens.
import type { SourceContext } from '../document.js';
import type { Participant } from '../sentence.js';
import {
  badRecord,
  checkStrings,
  fieldsOf,
  isIndex,
  listOf,
  probabilityOf,
  show,
} from './fields.js';

const CONTEXT_STRINGS = ['kind', 'heading', 'speaker', 'stamp', 'date', 'author'];

function checkCount(value: unknown, name: string): void {
  if (value === undefined || isIndex(value, Infinity)) return;
  throw badRecord(`${name} is ${show(value)}`, 'write a whole number');
}

export function parseContext(value: unknown): SourceContext {
  const name = '"sourceContext"';
  const context = fieldsOf(value, name, [...CONTEXT_STRINGS, 'leadIns', 'page']);
  checkStrings(context, name, CONTEXT_STRINGS);
  checkCount(context.page, `"page" of ${name}`);
  for (const leadIn of listOf(context.leadIns ?? [], `"leadIns" of ${name}`)) {
    if (typeof leadIn === 'string') continue;
    throw badRecord(`a lead-in of ${name} is ${show(leadIn)}`, 'write it as a string');
  }
  return context;
}

export function parseReferent(value: unknown, token: string): Participant {
  const name = `the referent of ${token}`;
  const referent = fieldsOf(value, name, ['offset', 'members']);
  if (typeof referent.name !== 'string') throw badRecord(`${name} has no name`, 'give it a string');
  checkCount(referent.offset, `"offset" of ${name}`);
  referent.confidence = probabilityOf(referent.confidence, `the confidence of ${name}`);
  if (referent.members !== undefined) {
    const members = listOf(referent.members, `"members" of ${name}`);
    referent.members = members.map((member) => parseReferent(member, token));
  }
  return referent as unknown as Participant;
}
