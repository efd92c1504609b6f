import { existsSync } from 'node:fs';
import type { ResolvedCorpus } from '@semrole/datasets';
import type { Command } from 'commander';

const RESOURCE_OPTIONS = ['lexicon', 'vectors', 'clusters'];

/** Where a named split such as `ewt:dev` lies. A file of that name wins. */
export async function locateCorpus(name: string): Promise<ResolvedCorpus | undefined> {
  if (!name.includes(':') || existsSync(name)) return undefined;
  const { isNamedCorpus, resolveCorpus } = await import('@semrole/datasets');
  return isNamedCorpus(name) ? resolveCorpus(name) : undefined;
}

async function locateResource(name: string): Promise<string> {
  if (existsSync(name)) return name;
  const { listDatasets, resolveResource } = await import('@semrole/datasets');
  return listDatasets().some((dataset) => dataset.name === name) ? resolveResource(name) : name;
}

/** Turns a dataset's name into its path, as in `--lexicon propbank-frames`. */
export async function resolveResourceNames(command: Command): Promise<void> {
  for (const option of RESOURCE_OPTIONS) {
    const given = command.getOptionValue(option) as string | string[] | undefined;
    if (given === undefined) continue;
    const paths = await Promise.all([given].flat().map(locateResource));
    command.setOptionValue(option, Array.isArray(given) ? paths : paths[0]);
  }
}
