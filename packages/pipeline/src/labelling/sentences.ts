import type { LocatedRecord } from '@semrole/core';
import { splitLocated, type SplitOptions } from '../stages/text.js';
import { discardLayers } from './layers.js';
import type { LabelOptions } from './options.js';

export type SentenceOptions = SplitOptions & Pick<LabelOptions, 'split' | 'predict'>;

/** The sentences of prose, or of any record with `split`. Otherwise the record is one sentence. */
export function sentencesOf(
  located: LocatedRecord,
  { split, predict = [], ...options }: SentenceOptions = {},
): LocatedRecord[] {
  if (located.failure || !(located.isProse || split)) return [located];
  return splitLocated({ ...located, record: discardLayers(located.record, predict) }, options);
}
