import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fetchDataset } from '@semrole/datasets';
import type { AnnotatedText } from './annotated.js';
import { parseGap } from './gap.js';
import { parseGum } from './gum.js';
import { parseLitBank } from './litbank.js';

export interface Corpora {
  /** GUM's training documents, and those that are only ever scored. */
  train: AnnotatedText[];
  dev: AnnotatedText[];
  litbank: AnnotatedText[];
  gap: AnnotatedText[];
}

/** A dataset's folder. It is downloaded if it is missing, and a packed copy is opened in `scratch`. */
async function folderOf(name: string, scratch: string): Promise<string> {
  const { path } = await fetchDataset(name);
  if (statSync(path).isDirectory()) return path;
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-xf', path, '-C', folder]);
  return folder;
}

function filesIn(folder: string, wanted: RegExp): [name: string, text: string][] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => wanted.test(path))
    .sort()
    .map((path) => [basename(path), readFileSync(join(folder, path), 'utf8')]);
}

export async function loadGum(split: 'train' | 'dev', scratch: string): Promise<AnnotatedText[]> {
  const files = filesIn(await folderOf('gum', scratch), new RegExp(`${split}.GUM_\\w+\\.conllu$`));
  return files.map((file) => parseGum(...file));
}

export async function loadCorpora(scratch: string): Promise<Corpora> {
  return {
    train: await loadGum('train', scratch),
    dev: await loadGum('dev', scratch),
    litbank: filesIn(await folderOf('litbank', scratch), /\.conll$/).map((file) =>
      parseLitBank(...file),
    ),
    gap: filesIn(await folderOf('gap', scratch), /gap-\w+\.tsv$/).flatMap(([, tsv]) =>
      parseGap(tsv),
    ),
  };
}
