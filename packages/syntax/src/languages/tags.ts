import { SemroleError } from '@semrole/core';

/** A BCP 47 tag in its usual spelling: `pt_br` is `pt-BR`. */
export function canonicalTag(given: string): string {
  try {
    const [tag] = Intl.getCanonicalLocales(given.trim().replaceAll('_', '-'));
    // BCP 47 reserves longer codes, so "german" would pass.
    if (/^[a-z]{2,3}(-|$)/.test(tag)) return tag;
  } catch {
    // Refused below.
  }
  throw new SemroleError(
    'BAD_OPTION',
    `the language ${JSON.stringify(given)} is not a language tag`,
    'give one such as de, zh or pt-BR',
  );
}

/** Whether two tags name one language, whatever their regions and scripts. `und` is any but English. */
export function isSameLanguage(one: string, other: string): boolean {
  const codes = [one, other].map((tag) => canonicalTag(tag).split('-')[0]);
  return codes[0] === codes[1] || (codes.includes('und') && !codes.includes('en'));
}
