import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkedName, type EnglishModel } from './names.js';

/** Where an app that was bundled with this code may still find the files. */
const INSTALLED_NOTICES = ['semrole/model/NOTICE.md', '@semrole/model-en/model/NOTICE.md'];

function installedFolders(): string[] {
  const fromProgram = createRequire(resolve(process.argv[1] ?? 'program'));
  return INSTALLED_NOTICES.flatMap((notice) => {
    try {
      return dirname(fromProgram.resolve(notice));
    } catch {
      return [];
    }
  });
}

/** Code that was bundled as CommonJS has no address of its own. */
function findFolder(): string {
  const here = import.meta.url ? fileURLToPath(import.meta.url) : resolve(process.argv[1] ?? '');
  const beside = join(here, '../../model');
  return existsSync(glossesIn(beside)) ? beside : (installedFolders()[0] ?? beside);
}

export const MODEL_FOLDER = findFolder();

export function modelIn(folder: string, model?: EnglishModel): string {
  return join(folder, `${checkedName(model)}.safetensors`);
}

export function glossesIn(folder: string): string {
  return join(folder, 'glosses.jsonl');
}
