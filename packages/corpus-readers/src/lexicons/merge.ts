import { FrameLexicon, SemroleError, type Frame } from '@semrole/core';

function union<Item>(first: Item[], second: Item[], keyOf: (item: Item) => string): Item[] {
  const known = new Set(first.map(keyOf));
  return [...first, ...second.filter((item) => !known.has(keyOf(item)))];
}

function mergeFrames(first: Frame, second: Frame): Frame {
  return {
    ...second,
    ...first,
    roles: union(first.roles, second.roles, ({ name }) => name),
    units: union(first.units, second.units, ({ lemma, pos }) => `${lemma}.${pos}`),
  };
}

/**
 * One lexicon from several of one scheme. A verb and a noun may share an id, which corpora do not
 * tell apart: that frame has the roles and words of both, and the earlier one's descriptions.
 */
export function mergeLexicons(lexicons: readonly FrameLexicon[]): FrameLexicon {
  const schemes = new Set(lexicons.map(({ scheme }) => scheme));
  if (schemes.size !== 1) {
    const problem = schemes.size ? 'the lexicons mix PropBank and FrameNet' : 'no lexicon is given';
    throw new SemroleError('BAD_OPTION', problem, 'give the frames of one scheme');
  }
  const frames = new Map<string, Frame>();
  for (const frame of lexicons.flatMap((lexicon) => lexicon.frames)) {
    const earlier = frames.get(frame.name);
    frames.set(frame.name, earlier ? mergeFrames(earlier, frame) : frame);
  }
  // Sorted, so that a folder and its archive train the same model.
  const sorted = [...frames.values()].sort((one, other) => (one.name < other.name ? -1 : 1));
  return new FrameLexicon(lexicons[0].scheme, sorted);
}
