import { TSNE } from '@keckelt/tsne';
import { Random } from '@semrole/core';
import type { Vector } from './vectors.js';

const STEPS = 1000;
const LEARNING_RATE = 5;
/** About how many points each one counts as its neighbours. */
const MOST_PERPLEXITY = 8;

/** The library's t-SNE, started from a seed so that a report is the same each time. */
class SeededTsne extends TSNE {
  private readonly random = new Random(1);

  override gaussRandom(): number {
    const radius = Math.sqrt(-2 * Math.log(1 - this.random.next()));
    return radius * Math.cos(2 * Math.PI * this.random.next());
  }
}

/** Places the vectors in the plane, with near ones near. */
export function project(vectors: readonly Vector[]): [x: number, y: number][] {
  if (vectors.length < 3) return vectors.map((_, index) => [index, index]);
  const perplexity = Math.min(MOST_PERPLEXITY, Math.max(vectors.length / 3, 1.5));
  const tsne = new SeededTsne({ perplexity, dim: 2, epsilon: LEARNING_RATE });
  tsne.initDataRaw(vectors.map((vector) => [...vector]));
  for (let step = 0; step < STEPS; step++) tsne.step();
  return tsne.getSolution() as [number, number][];
}
