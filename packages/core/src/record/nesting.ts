import { SemroleError } from '../errors.js';
import { LIMITS } from '../limits.js';

/** Whether the value has at most so many levels of arrays and objects. A cycle never has. */
export function fitsDepth(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return true;
  return levels > 0 && Object.values(value).every((inner) => fitsDepth(inner, levels - 1));
}

/** `JSON.parse` reads any depth, but `JSON.stringify` would overflow the stack on the way out. */
export function checkDepth(record: unknown): void {
  if (fitsDepth(record, LIMITS.recordDepth)) return;
  throw new SemroleError(
    'LIMIT_EXCEEDED',
    `the record is nested more than ${LIMITS.recordDepth} levels deep`,
    'flatten its own fields, or write them as strings',
  );
}
