import {
  parseRecord,
  salvageRecord,
  SemroleError,
  withoutTree,
  type LocatedRecord,
  type SourceLocation,
} from '@semrole/core';
import { withMarks } from './annotation-tools/index.js';
import type { ParseOptions } from './formats.js';
import { fromForeignJson } from './interop/index.js';
import { isFields } from './interop/values.js';
import { attempt, failed } from './located.js';

/** The record with the field `name` as its `text`. A `text` of its own moves to `text_`. */
function withText(value: unknown, name: string): unknown {
  if (name === 'text' || !isFields(value) || !Object.hasOwn(value, name)) return value;
  const { [name]: text, text: own, ...fields } = value;
  return { ...fields, text, ...(own !== undefined && { text_: own }) };
}

/** The record that a JSON value is, or those that another tool's JSON holds. */
export function recordsOf(
  value: unknown,
  location: SourceLocation,
  { textColumn = 'text', discardTrees, offsets, marks }: ParseOptions,
): LocatedRecord[] {
  let inputs: unknown[];
  try {
    inputs = fromForeignJson(value, offsets) ?? [withText(value, textColumn)];
    if (marks) inputs = inputs.map(withMarks);
  } catch (error) {
    if (!(error instanceof SemroleError)) throw error;
    return [failed(salvageRecord(value), error, location)];
  }
  return inputs.map((input) =>
    attempt(
      location,
      () => parseRecord(discardTrees ? withoutTree(input) : input),
      () => salvageRecord(input),
    ),
  );
}
