import { SemroleError } from '@semrole/core';
import { lazy } from './lazy.js';

export function damaged(what: string, cause?: string): SemroleError {
  const problem = `the model's ${what} is damaged${cause ? ` (${cause})` : ''}`;
  return new SemroleError('BAD_MODEL', problem, 'copy the file again, or train it anew');
}

/** Runs code that reads a file's tensors. Whatever goes wrong there is the file's fault. */
export function unpacking<Part>(name: string, unpack: () => Part): Part {
  try {
    return unpack();
  } catch (error) {
    throw error instanceof SemroleError ? error : damaged(name, (error as Error).message);
  }
}

/** A part of a model, unpacked at its first use. */
export function lazyPart<Part>(name: string, unpack: () => Part): () => Part {
  return lazy(() => unpacking(name, unpack));
}

/**
 * Runs code that uses nothing but a model and checked records. Some damage shows only at the word
 * that needs the damaged value, and checking every value beforehand would slow each start.
 */
export function runningModel<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (cause instanceof SemroleError) throw cause;
    const problem = `the model failed (${(cause as Error).message})`;
    const remedy =
      'if it was edited, train it anew; if semrole wrote it, please report this as a bug';
    throw Object.assign(new SemroleError('BAD_MODEL', problem, remedy), { cause });
  }
}
