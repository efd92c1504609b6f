/**
 * Runs the sides in turn, so that a machine whose speed drifts treats them alike, and gives each
 * side's results. Every other round goes backwards, so that no side always follows the same one.
 */
export async function interleave<Result>(
  sides: readonly (() => Result | Promise<Result>)[],
  repeats: number,
): Promise<Result[][]> {
  const results = sides.map((): Result[] => []);
  const order = [...sides.keys()];
  for (let round = 0; round < repeats; round++, order.reverse()) {
    for (const side of order) results[side].push(await sides[side]());
  }
  return results;
}

export function secondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
