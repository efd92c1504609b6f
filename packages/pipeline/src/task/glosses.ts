import { baseRole, type Frame } from '@semrole/core';

/** PropBank's function tags, which also name its modifiers, in plain words. */
const TAG_GLOSSES = new Map(
  Object.entries({
    ADJ: 'description',
    ADV: 'circumstance',
    CAU: 'cause',
    COM: 'companion',
    CXN: 'construction',
    DIR: 'source or direction',
    DIS: 'discourse marker',
    DSP: 'quoted speech',
    EXT: 'extent',
    GOL: 'goal',
    LOC: 'place',
    LVB: 'light verb',
    MNR: 'manner',
    MOD: 'modal',
    NEG: 'negation',
    PAG: 'agent',
    PNC: 'purpose',
    PPT: 'patient or theme',
    PRD: 'attribute',
    PRP: 'purpose',
    PRR: 'true predicate',
    REC: 'reciprocal',
    TMP: 'time',
    VSP: 'verb-specific role',
  }),
);

/** A PropBank role in words: the frame file's description if there is one, else our own. */
export function glossOf(role: string, frame?: Frame): string | undefined {
  const base = baseRole(role);
  if (base.startsWith('ARGM-')) return TAG_GLOSSES.get(base.slice('ARGM-'.length));
  const defined = frame?.roles.find(({ name }) => name === base);
  if (!defined) return undefined;
  return defined.description || (TAG_GLOSSES.get(defined.functionTag ?? '') ?? 'participant');
}
