import {
  FrameLexicon,
  jsonTensor,
  type Frame,
  type FrameIndex,
  type Scheme,
  type Tensors,
} from '@semrole/core';
import { scanLexicon } from './lexicon-scan.js';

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

function frameOf([name, roles, units]: Row): Frame {
  return {
    name,
    roles: mapPairs(roles, (role, kind) => ({
      name: role,
      core: kind.startsWith('+'),
      functionTag: kind.slice(1) || undefined,
    })),
    units: mapPairs(units, (lemma, pos) => ({ lemma, pos })),
  };
}

/** Unpacking every frame would be a fifth of the start-up time, and of each thread's memory. */
function indexStoredFrames(json: string): FrameIndex {
  const { starts, names, lemmas, phrases } = scanLexicon(json);
  const unpacked = new Array<Frame | undefined>(starts.length - 1);
  const frameAt = (row: number): Frame =>
    (unpacked[row] ??= frameOf(JSON.parse(json.slice(starts[row], starts[row + 1] - 1)) as Row));
  const byName = new Map<string, Frame>();
  let all: Frame[] | undefined;
  return {
    all: () => (all ??= Array.from(unpacked, (_, row) => frameAt(row))),
    named: (name) => {
      let frame = byName.get(name);
      if (frame) return frame;
      frame = names
        .find(name)
        .map(frameAt)
        .findLast((each) => each.name === name);
      if (frame) byName.set(frame.name, frame);
      return frame;
    },
    evokedBy: (lemma) =>
      lemmas
        .find(lemma)
        .map(frameAt)
        .filter(({ units }) => units.some((unit) => unit.lemma === lemma)),
    phrases: () => [...new Set(phrases)],
  };
}

export function readStoredLexicon(tensors: Tensors, scheme: Scheme): FrameLexicon | undefined {
  if (!('lexicon' in tensors)) return undefined;
  const json = new TextDecoder().decode(tensors.lexicon.data);
  return new FrameLexicon(scheme, indexStoredFrames(json));
}
