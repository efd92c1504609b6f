import { SemroleError } from '@semrole/core';
import { dataRoot, fetchDataset, resolveCorpus } from '@semrole/datasets';

const DATASETS = [
  'ewt',
  'propbank-frames',
  'propbank-frames-3.4',
  'framenet-1.7',
  'vectors',
  'clusters',
  'gum',
  'litbank',
  'gap',
];

async function provide(name: string): Promise<void> {
  let isAnnounced = false;
  const onProgress = (): void => {
    if (!isAnnounced) console.error(`${name}: fetching`);
    isAnnounced = true;
  };
  await fetchDataset(name, { onProgress });
  // A copy of FrameNet may lack them.
  if (name === 'framenet-1.7') resolveCorpus(`${name}:exemplars`);
}

/** Fetches every dataset that is absent, and names all that cannot be had in one error. */
export async function fetchData(): Promise<void> {
  const faults: string[] = [];
  for (const name of DATASETS) {
    try {
      await provide(name);
    } catch (error) {
      if (!(error instanceof SemroleError)) throw error;
      faults.push(`- ${name}: ${error.problem}\n`);
    }
  }
  if (faults.length === 0) return;
  throw new SemroleError(
    'MISSING_DATA',
    `the recipe lacks data in ${dataRoot()}:\n${faults.join('')}these could not be fetched`,
    'get each one another way, and run "npm start -- data fetch NAME --force --source PATH"',
  );
}
