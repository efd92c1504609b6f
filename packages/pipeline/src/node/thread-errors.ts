import { SemroleError } from '@semrole/core';

/** A coded error as plain data. Between threads an `Error` keeps only its message. */
export type ErrorData = Pick<SemroleError, 'code' | 'problem' | 'remedy' | 'location'>;

export function toErrorData({ code, problem, remedy, location }: SemroleError): ErrorData {
  return { code, problem, remedy, location };
}

export function fromErrorData({ code, problem, remedy, location }: ErrorData): SemroleError {
  return new SemroleError(code, problem, remedy, location);
}
