import type { Span } from '@semrole/core';

/** What a text can say of an event: that it is so, is said to be so, will be so, and so on. */
export const FACTUALITIES = [
  'fact',
  'reported',
  'future',
  'intended',
  'required',
  'possible',
  'conditional',
  'asked',
] as const;

/** One of {@link FACTUALITIES}. */
export type Factuality = (typeof FACTUALITIES)[number];

/** How the text stands to an event. */
export interface Stance {
  /** Absent when the language has no rules for it. */
  factuality?: Factuality;
  /** Whether the text says, under that value, that it does not happen. */
  negated: boolean;
  modal?: string;
  /** Who says or believes it, when that is not the writer: words of the sentence or of its lead-in. */
  source?: Span | string;
}
