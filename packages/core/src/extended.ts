/**
 * `{ ...base, ...added }`, for code that runs for every sentence. In V8, a field that is added to a
 * spread gives each copy a shape of its own, which slows the copy and all that reads it.
 */
export function extended<Base extends object, Added extends object>(
  base: Base,
  added: Added,
): Omit<Base, keyof Added> & Added {
  // Assigning such a field, which a user's record may have, would set the copy's prototype.
  if (Object.hasOwn(base, '__proto__')) return { ...base, ...added };
  return Object.assign({}, base, added);
}
