import { FrameLexicon, type Frame } from '@semrole/core';

/** The names among the capitalised words of frames 3.1's role descriptions. */
const PROPER_NAMES = new Set(
  `Abe African American Argentinian Assad British China Chinese Christianity Coumadin Earl Fame
  Frankenstein Fujita God Gollum Gretel Hall Hoover Japanese Jewish Jews Mr Pope Puerto Richter Rico
  Shiva Vietnamese`.split(/\s+/),
);

function tidy(text: string = ''): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** "Thing Sold" is "thing sold", as most descriptions are written. Names and acronyms stay. */
function inLowerCase(description?: string): string {
  return tidy(description).replace(/\b[A-Z][a-z]+|^A\b/g, (word) =>
    PROPER_NAMES.has(word) ? word : word.toLowerCase(),
  );
}

/** The reader's summary of a definition, less an aside after it or a lead into examples. */
function oneLine(summary?: string): string {
  const [sentence] = tidy(summary).split(/(?<=\.) \(/, 1);
  const whole = sentence.replace(/(?:--i\.e\.| \(e\.g\.|, (?:as|including)\b[^,]*:)$/, '');
  return /\.\)?$/.test(whole) ? whole : `${whole}.`;
}

export function reworded({ scheme, frames }: FrameLexicon): FrameLexicon {
  const reword = ({ description, roles, ...frame }: Frame): Frame => ({
    ...frame,
    description: scheme === 'framenet' ? oneLine(description) : tidy(description),
    roles:
      scheme === 'framenet'
        ? roles
        : roles.map((role) => ({ ...role, description: inLowerCase(role.description) })),
  });
  return new FrameLexicon(scheme, frames.map(reword));
}
