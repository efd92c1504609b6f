import { SemroleError } from '../errors.js';
import { ExactNumber, stringifyJson } from './json.js';

export type Fields = Record<string, unknown>;

export function badRecord(problem: string, remedy: string): SemroleError {
  return new SemroleError('BAD_RECORD', problem, remedy);
}

export function show(value: unknown): string {
  const text = stringifyJson(value) ?? 'missing';
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

export function isObject(value: unknown): value is Fields {
  const isValue = Array.isArray(value) || value instanceof ExactNumber;
  return typeof value === 'object' && value !== null && !isValue;
}

/** A copy of an object's fields. Data frames write null for an absent value, so `known` ones go. */
export function fieldsOf(value: unknown, name: string, known: readonly string[]): Fields {
  if (!isObject(value)) {
    throw badRecord(`${name} is ${show(value)}`, 'write it as a JSON object');
  }
  const fields: Fields = { ...value };
  for (const key of known) if (fields[key] === null) Reflect.deleteProperty(fields, key);
  return fields;
}

export function listOf(value: unknown, name: string): unknown[] {
  if (!Array.isArray(value)) throw badRecord(`${name} is ${show(value)}`, 'write it as an array');
  return value;
}

export function checkStrings(fields: Fields, owner: string, keys: readonly string[]): void {
  for (const key of keys) {
    if (fields[key] === undefined || typeof fields[key] === 'string') continue;
    throw badRecord(`"${key}" of ${owner} is ${show(fields[key])}`, 'write it as a string');
  }
}

export function probabilityOf(given: unknown, name: string): number {
  const value = given instanceof ExactNumber ? Number(given) : given;
  if (typeof value === 'number' && value >= 0 && value <= 1) return value;
  throw badRecord(`${name} is ${show(value)}`, 'write a number from 0 to 1');
}

export function isIndex(value: unknown, count: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < count;
}
