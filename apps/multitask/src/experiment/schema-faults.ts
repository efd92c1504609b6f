import type { SemroleError } from '@semrole/core';
import type { z } from 'zod';
import { describePath, type JsonSource } from './json-source.js';

const KINDS: Readonly<Record<string, string>> = {
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'an object in { }',
  record: 'an object in { }',
  string: 'text in double quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};
const LONGEST_QUOTE = 40;

function quote(value: unknown): string {
  const json = JSON.stringify(value);
  return json.length > LONGEST_QUOTE ? `${json.slice(0, LONGEST_QUOTE)}...` : json;
}

function remedyFor(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.message;
    case 'invalid_value':
      return `use one of ${issue.values.join(', ')}`;
    case 'too_small':
      if (issue.origin === 'string') return 'give some text';
      if (issue.origin === 'array') return `list at least ${issue.minimum}`;
      return `give ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
    case 'too_big':
      if (issue.origin === 'array') return `list at most ${issue.maximum}`;
      return `give ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`;
    default:
      return 'give it a name that is not empty';
  }
}

/** The remedies that need a schema, which only zod's parser has at hand. A schema may give its own. */
export const remedyFromSchema: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_type') return `give ${KINDS[issue.expected] ?? issue.expected}`;
  if (issue.code !== 'unrecognized_keys') return undefined;
  return `use one of ${Object.keys((issue.inst as z.ZodObject).shape).join(', ')}`;
};

/** The first fault, in the user's terms. A misspelt key comes first, since it explains a missing one. */
export function schemaFault(source: JsonSource, { issues }: z.ZodError): SemroleError {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const place = describePath(issue.path);
  if (issue.code === 'unrecognized_keys') {
    const [key] = issue.keys;
    return source.fault([...issue.path, key], `${place} has no setting "${key}"`, issue.message);
  }
  const state = issue.input === undefined ? 'missing' : quote(issue.input);
  return source.fault(issue.path, `${place} is ${state}`, remedyFor(issue));
}
