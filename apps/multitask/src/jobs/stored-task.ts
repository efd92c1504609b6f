import type { Tensors } from '@semrole/core';
import type { PreparedTraining } from '@semrole/training';
import type { Store } from './store.js';

type PreparedTask = PreparedTraining['tasks'][number];
type Parse = PreparedTask['parses'][number];

/** Keeps each file far below the 2 GiB that Node reads at once. */
const SENTENCES_PER_FILE = 5000;

/** How often training met a frame, and each role with it. */
export interface FrameUse {
  count: number;
  roles: Map<string, number>;
}

/** A prepared task. Its examples and vectors lie apart, since only training needs them. */
export interface StoredTask {
  /** Without `parses`. */
  task: PreparedTask;
  shared: Tensors;
  frames: Map<string, FrameUse>;
  files: { vectors: string; parses: string[][] };
}

export async function writeTask(
  store: Store,
  { id, examples }: { id: string; examples: string },
  { tasks: [task], shared, vectors }: PreparedTraining,
  frames: Map<string, FrameUse>,
): Promise<void> {
  const files: StoredTask['files'] = { vectors: `${examples}-vectors`, parses: [] };
  await store.writeData(files.vectors, vectors);
  for (const [index, sentences] of task.parses.entries()) {
    const names: string[] = [];
    for (let start = 0; start < sentences.length; start += SENTENCES_PER_FILE) {
      const name = `${examples}-${index}-${start}`;
      await store.writeData(name, sentences.slice(start, start + SENTENCES_PER_FILE));
      names.push(name);
    }
    files.parses.push(names);
  }
  const stored: StoredTask = { task: { ...task, parses: [] }, shared, frames, files };
  await store.writeData(id, stored);
}

export function readTask(store: Store, id: string): Promise<StoredTask> {
  return store.readData(id);
}

/** Several tasks that were prepared apart, as one training set. */
export async function readTraining(store: Store, ids: string[]): Promise<PreparedTraining> {
  const stored = await Promise.all(ids.map((id) => readTask(store, id)));
  const tasks: PreparedTask[] = [];
  for (const [index, { task, files }] of stored.entries()) {
    const readParse = async (names: string[]): Promise<Parse> =>
      (await Promise.all(names.map((name) => store.readData<Parse>(ids[index], name)))).flat();
    tasks.push({ ...task, parses: await Promise.all(files.parses.map(readParse)) });
  }
  const [{ shared, files }] = stored;
  return { tasks, shared, vectors: await store.readData(ids[0], files.vectors) };
}
