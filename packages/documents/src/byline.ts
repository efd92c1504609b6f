import type { SourceContext } from '@semrole/core';
import { isoDate } from './dates.js';

const LONGEST_NAME = 100;

/** A writer's name as prose would give it: `"Reyes, Ana" <ana@example.org>` is Ana Reyes. */
export function displayName(written = ''): string | undefined {
  if (written.length > 4 * LONGEST_NAME) return undefined;
  const name = written
    .replace(/<[^<>]*>|\[mailto:[^\]]*\]|\([^()]*\)|["*]/g, '')
    .replace(/^\s*(?:by\s+|')|'\s*$/gi, '')
    .trim()
    .replace(/^([^\s,]+), (?!Inc|Ltd|LLC|Jr)([^\s,]+(?: \p{Lu}\.?)?)$/u, '$2 $1');
  const best = name || (/[^\s<>]+@[^\s<>]+/.exec(written)?.[0] ?? '');
  return /\p{L}/u.test(best) && best.length <= LONGEST_NAME && !best.includes('://')
    ? best
    : undefined;
}

/** Who wrote a document and when, from the fields that say so, as far as they can be understood. */
export function byline(fields: { author?: string; date?: string }): SourceContext {
  const [date, author] = [isoDate(fields.date), displayName(fields.author)];
  return { ...(date && { date }), ...(author && { author }) };
}
