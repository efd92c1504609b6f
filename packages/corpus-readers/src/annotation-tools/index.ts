import { isFields } from '../interop/values.js';
import { doccano, labelStudio, labelStudioMin, ownOffsets } from './layouts.js';
import { checkedMarks, type Marks } from './marks.js';

export type { Mark, Marks } from './marks.js';

/** Whether the record is a text with character offsets, as {@link withMarks} gives it. */
export function hasMarks<Value>(value: Value): value is Value & { marks: Marks } {
  return isFields(value) && isFields(value.marks) && Array.isArray(value.marks.spans);
}

/**
 * Reads a text whose roles are given by character offsets: a record of semrole's own, or one that
 * doccano or Label Studio exported. It gives a record with `text` and the checked `marks`, which the
 * trainer splits into sentences and tokens. Any other value is returned as it is.
 */
export function withMarks<Value>(value: Value): Value {
  if (!isFields(value) || hasMarks(value)) return value;
  const found =
    'propositions' in value || 'predicates' in value
      ? ownOffsets(value)
      : (labelStudio(value) ?? labelStudioMin(value) ?? doccano(value));
  if (typeof found?.fields.text !== 'string') return value;
  const { fields, marks } = found;
  return { ...fields, marks: marks && checkedMarks(fields.text as string, marks) } as Value;
}
