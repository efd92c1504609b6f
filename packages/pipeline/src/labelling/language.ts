import type { Language } from '@semrole/core';

/** In any of its varieties, such as `en-GB`. */
export function isEnglish({ tag }: Language): boolean {
  return /^en(-|$)/i.test(tag);
}
