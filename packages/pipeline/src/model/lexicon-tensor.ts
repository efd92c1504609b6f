import {
  FrameLexicon,
  jsonTensor,
  readJson,
  type Frame,
  type Scheme,
  type Tensors,
} from '@semrole/core';

// Flat rows parse several times faster than objects, and are a third of the size.
type Row = [name: string, roles: string[], units: string[]];

/** Names, coreness, function tags and lexical units. The lexicon's prose is left out. */
export function lexiconTensors(lexicon: FrameLexicon): Tensors {
  const rows = lexicon.frames.map(({ name, roles, units }): Row => [
    name,
    roles.flatMap((role) => [role.name, (role.core ? '+' : '-') + (role.functionTag ?? '')]),
    units.flatMap(({ lemma, pos }) => [lemma, pos]),
  ]);
  return { lexicon: jsonTensor(rows) };
}

function mapPairs<Item>(values: string[], make: (first: string, second: string) => Item): Item[] {
  const items: Item[] = [];
  for (let at = 0; at < values.length; at += 2) items.push(make(values[at], values[at + 1]));
  return items;
}

export function readStoredLexicon(tensors: Tensors, scheme: Scheme): FrameLexicon | undefined {
  if (!('lexicon' in tensors)) return undefined;
  const frames = (readJson(tensors, 'lexicon') as Row[]).map(([name, roles, units]): Frame => ({
    name,
    roles: mapPairs(roles, (role, kind) => ({
      name: role,
      core: kind.startsWith('+'),
      functionTag: kind.slice(1) || undefined,
    })),
    units: mapPairs(units, (lemma, pos) => ({ lemma, pos })),
  }));
  return new FrameLexicon(scheme, frames);
}
