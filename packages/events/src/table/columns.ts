import { freeName } from '../own-names.js';

/** A table's header. No name is empty, and none differs only in case, as SQLite refuses those. */
export function columnNames(fixed: readonly string[], ownFields: readonly string[]): string[] {
  const taken = new Set(['', ...fixed]);
  const ownNames = ownFields.map((field) => {
    const name = freeName(field, (free) => taken.has(free.toLowerCase()));
    taken.add(name.toLowerCase());
    return name;
  });
  return [...fixed, ...ownNames];
}
