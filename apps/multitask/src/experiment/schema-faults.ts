import type { SemroleError } from '@semrole/core';
import type { BaseIssue } from 'valibot';
import { describePath, type JsonSource } from './json-source.js';

const LONGEST_QUOTE = 40;

function quote(value: unknown): string {
  const json = JSON.stringify(value);
  return json.length > LONGEST_QUOTE ? `${json.slice(0, LONGEST_QUOTE)}...` : json;
}

/** The first fault, in the user's terms. A misspelt key comes first, since it explains a missing one. */
export function schemaFault(
  source: JsonSource,
  issues: readonly BaseIssue<unknown>[],
): SemroleError {
  const unknown = issues.find(({ expected }) => expected === 'never');
  const { path: steps = [], input, message } = unknown ?? issues[0];
  const path = steps.map(({ key }) => key as string | number);
  const problem = unknown
    ? `${describePath(path.slice(0, -1))} has no setting ${quote(input)}`
    : `${describePath(path)} is ${input === undefined ? 'missing' : quote(input)}`;
  return source.fault(path, problem, message);
}
