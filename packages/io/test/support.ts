import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '../../../test/support/workspace.js';

export type Files = Record<string, string | Uint8Array>;

/** A scratch folder, and a way to save files in it. */
export function shelf() {
  const folder = scratchFolder();
  const path = (name: string) => join(folder, name);
  function save(files: Files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content);
    }
  }
  return { path, save, relative: (text: string) => text.replaceAll(`${folder}/`, '') };
}

export async function all<Item>(items: AsyncIterable<Item>) {
  const found: Item[] = [];
  for await (const item of items) found.push(item);
  return found;
}
