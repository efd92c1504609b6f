import {
  documentOffset,
  spanContains,
  type Proposition,
  type ProseRecord,
  type Token,
} from '@semrole/core';

/**
 * A number for each event from the token that stands for it. A place in the document needs no
 * memory of earlier sentences, and no filter changes it. Events that share a token count on from it.
 */
export function eventIds(record: ProseRecord, tokens: readonly Token[]): number[] {
  const taken = new Set<number>();
  return tokens.map((token) => {
    let id = documentOffset(record, token.start) + 1;
    while (taken.has(id)) id++;
    taken.add(id);
    return id;
  });
}

/** The length of the shortest role of `outer` that holds the predicate of `inner`. */
function holdingLength(outer: Proposition, inner: Proposition): number {
  const [own, held] = [outer.predicate.token, inner.predicate.token];
  if (outer.scheme !== inner.scheme) return Infinity;
  let shortest = Infinity;
  for (const { role, span } of outer.arguments ?? []) {
    const holds = spanContains(span, held) && !spanContains(span, own);
    if (holds && !/^ARGM-(?:LVB|PRR)$/.test(role)) shortest = Math.min(shortest, span[1] - span[0]);
  }
  return shortest;
}

/** For each proposition, the index of the nearest one whose role holds it. They form no cycle. */
export function parentsOf(
  propositions: readonly Proposition[],
  mayBeParent: (index: number) => boolean,
): (number | undefined)[] {
  const parents: (number | undefined)[] = [];
  const descendsFrom = (index: number | undefined, ancestor: number): boolean =>
    index !== undefined && (index === ancestor || descendsFrom(parents[index], ancestor));
  propositions.forEach((inner, child) => {
    let shortest = Infinity;
    parents[child] = undefined;
    propositions.forEach((outer, index) => {
      const length = holdingLength(outer, inner);
      if (length >= shortest || !mayBeParent(index) || descendsFrom(index, child)) return;
      [shortest, parents[child]] = [length, index];
    });
  });
  return parents;
}
