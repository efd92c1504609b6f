import { SemroleError } from '@semrole/core';

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

export function badRecord(problem: string, remedy: string): SemroleError {
  return new SemroleError('BAD_RECORD', problem, remedy);
}
