import type { SentenceRecord } from '../sentence.js';

/** From `index` of the record's text on, the text is that of the source from `offset`, on `line`. */
export type SourceAnchor = readonly [index: number, offset: number, line: number];

/** Text that was taken out of markup. */
export interface ProseRecord extends SentenceRecord {
  /** An anchor after each piece of markup and each line break within `text`, if it has any. */
  sourceMap?: SourceAnchor[];
}

/** Where an offset into a record's `text` lies in its document. Both count in the record's unit. */
export function documentOffset({ offset, sourceMap = [] }: ProseRecord, index: number): number {
  const [from, inSource] = sourceMap.findLast(([start]) => start <= index) ?? [0, offset];
  return (typeof inSource === 'number' ? inSource : 0) + index - from;
}
