import type { SentenceRecord } from '../sentence.js';

/** From `index` of the record's text on, the text is that of the source from `offset`, on `line`. */
export type SourceAnchor = readonly [index: number, offset: number, line: number];

/** Text that was taken out of markup. */
export interface ProseRecord extends SentenceRecord {
  /** An anchor after each piece of markup and each line break within `text`, if it has any. */
  sourceMap?: SourceAnchor[];
}
