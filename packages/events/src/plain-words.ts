import type { Factuality } from '@semrole/lang-en';
import type { SentenceEvent } from './event.js';

const WORDS: Record<Factuality, readonly [affirmed: string | undefined, negated: string]> = {
  fact: [undefined, 'not so'],
  reported: ['reported', 'reported not to be so'],
  future: ['yet to happen', 'will not happen'],
  intended: ['only intended', 'intended not to happen'],
  required: ['required', 'forbidden'],
  possible: ['only possible', 'possibly not so'],
  conditional: ['conditional', 'conditionally not so'],
  asked: ['only asked', 'only asked, in the negative'],
};

/**
 * What a reader must know before taking an event for a fact: "forbidden", or "reported, according
 * to Analysts". Undefined for a plain fact, and for an event whose factuality is not known.
 */
export function factualityInWords({
  factuality,
  negated,
  said_by: source,
}: Pick<SentenceEvent, 'factuality' | 'negated' | 'said_by'>): string | undefined {
  const words = WORDS[factuality ?? 'fact'][Number(negated)];
  return words && source ? `${words}, according to ${source}` : words;
}
