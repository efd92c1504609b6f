import { KeyTable, requireTensor, vectorTensor, type Tensors } from '@semrole/core';
import type { Bags } from '@semrole/kernels';
import type { FeatureBags, RoleProblem } from './problem.js';

const SIDES = ['spans', 'frame', 'roles'] as const;

export interface VocabularyOptions {
  /** A span feature needs this many sentences to get a row. */
  minCount: number;
  /** Only this many of the commonest span features get rows. */
  maxFeatures?: number;
}

function countSpanFeatures(sentences: Iterable<readonly RoleProblem[]>): Map<number, number> {
  const counts = new Map<number, number>();
  for (const problems of sentences) {
    const seen = new Set<number>();
    for (const { spans } of problems) for (const key of spans.keys) seen.add(key);
    for (const key of seen) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/** The features that have rows in a potential's three tables. */
export class Vocabulary {
  private constructor(
    readonly spans: KeyTable,
    readonly frame: KeyTable,
    readonly roles: KeyTable,
  ) {}

  /** `sentences` holds the problems of each training sentence. */
  static collect(
    sentences: readonly (readonly RoleProblem[])[],
    { minCount, maxFeatures }: VocabularyOptions,
  ): Vocabulary {
    // Commonest first, which keeps the busy rows together in the cache.
    const common = [...countSpanFeatures(sentences)]
      .filter(([, count]) => count >= minCount)
      .sort((first, second) => second[1] - first[1])
      .slice(0, maxFeatures);
    const [frame, roles] = (['frame', 'roles'] as const).map((side) => {
      const keys = new Set<number>();
      for (const problem of sentences.flat()) for (const key of problem[side].keys) keys.add(key);
      return new KeyTable(Int32Array.from(keys));
    });
    return new Vocabulary(new KeyTable(Int32Array.from(common, ([key]) => key)), frame, roles);
  }

  static fromTensors(tensors: Tensors): Vocabulary {
    const [spans, frame, roles] = SIDES.map(
      (side) => new KeyTable(requireTensor(tensors, `vocabulary.${side}`).data as Int32Array),
    );
    return new Vocabulary(spans, frame, roles);
  }

  toTensors(): Tensors {
    return Object.fromEntries(
      SIDES.map((side) => [`vocabulary.${side}`, vectorTensor(this[side].keys)]),
    );
  }

  /** A bag for each role with just its own row: empty for a role that training never met. */
  identityRows({ keys, offsets }: FeatureBags): Bags {
    const identities = offsets.subarray(0, -1).map((offset) => keys[offset]);
    return findRows(this.roles, { keys: identities, offsets: offsets.map((_, role) => role) });
  }
}

/** Turns keys into rows. Those without a row are left out, as are those that `isDropped` picks. */
export function findRows(
  table: KeyTable,
  { keys, offsets }: FeatureBags,
  isDropped?: (position: number) => boolean,
): Bags {
  const ids = new Int32Array(keys.length);
  const ends = new Int32Array(offsets.length);
  let count = 0;
  for (let bag = 1, position = 0; bag < offsets.length; bag++) {
    for (; position < offsets[bag]; position++) {
      const row = table.find(keys[position]);
      if (row >= 0 && !isDropped?.(position)) ids[count++] = row;
    }
    ends[bag] = count;
  }
  return { ids: ids.subarray(0, count), offsets: ends };
}

/** Scores each role that training never met as the null role, so a product's other experts decide. */
export function abstainFromUnknownRoles(scores: Float32Array, { offsets }: Bags): Float32Array {
  const roleCount = offsets.length - 1;
  for (let role = 1; role < roleCount; role++) {
    if (offsets[role + 1] > offsets[role]) continue;
    for (let row = 0; row < scores.length; row += roleCount) scores[row + role] = scores[row];
  }
  return scores;
}
