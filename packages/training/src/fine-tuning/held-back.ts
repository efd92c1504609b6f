import { baseRole, Random, type Sentence } from '@semrole/core';
import type { TaskModel } from '@semrole/pipeline';
import { groupBy } from '../collections.js';
import { propositionsOf, wordsOf } from '../training/corpus.js';

const SHARE = 0.2;
const MOST_SENTENCES = 500;

/** The sentence's roles and frames that the task lacks. */
function noveltiesOf(copies: readonly Sentence[], { settings, lexicon }: TaskModel): Set<string> {
  return new Set(
    propositionsOf(copies).flatMap(({ frame, arguments: roles = [] }) => [
      ...(frame !== undefined && lexicon && !lexicon.frame(frame) ? [`frame ${frame}`] : []),
      ...roles.flatMap(({ role }) =>
        settings.roles.includes(baseRole(role)) ? [] : [`role ${baseRole(role)}`],
      ),
    ]),
  );
}

/**
 * Sets a fifth of the sentences aside at random, each with all its copies, but never the last that
 * shows a new role or frame.
 */
export function holdBack(
  sentences: readonly Sentence[],
  task: TaskModel,
  seed: number,
): { train: Sentence[]; dev: Sentence[] } {
  const groups = [...groupBy(sentences, wordsOf).values()];
  const novelties = groups.map((copies) => [...noveltiesOf(copies, task)]);
  const left = new Map<string, number>();
  for (const novelty of novelties.flat()) left.set(novelty, (left.get(novelty) ?? 0) + 1);
  const wanted = Math.min(Math.floor(SHARE * groups.length), MOST_SENTENCES);
  const held = new Set<number>();
  for (const index of new Random(seed).shuffle([...groups.keys()])) {
    if (held.size === wanted) break;
    if (novelties[index].some((novelty) => left.get(novelty) === 1)) continue;
    for (const novelty of novelties[index]) left.set(novelty, (left.get(novelty) ?? 0) - 1);
    held.add(index);
  }
  return {
    train: groups.filter((_, index) => !held.has(index)).flat(),
    dev: groups.filter((_, index) => held.has(index)).flat(),
  };
}
