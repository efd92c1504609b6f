import {
  dataRoot,
  fetchDataset,
  listDatasets,
  type DatasetStatus,
  type Progress as FetchProgress,
} from '@semrole/datasets';
import { facts, megabytes, sections } from '@semrole/render/terminal';
import { Command } from 'commander';
import { writeJson, writeOutput } from '../files/output.js';
import { repeated } from '../option-values.js';
import { hasStatusLine, note, showStatus } from '../terminal/messages.js';
import { Progress } from '../terminal/progress.js';
import { onStop } from '../terminal/signals.js';

const STAGES = { download: 'Downloading', unpack: 'Unpacking', prepare: 'Preparing' };

const OUTCOMES = {
  verified: 'fetched and verified',
  unverified: 'imported, though it is not the pinned version',
  'already-present': 'already there; --force replaces it',
};

export function dataCommand(): Command {
  const data = new Command('data').description('list and fetch open corpora and lexicons');
  data
    .command('list')
    .description('show the datasets, their licences, and which are present')
    .option('--json', 'print one JSON object')
    .action(list);
  data
    .command('fetch')
    .description('download or import a dataset into $SEMROLE_DATA')
    .argument('<name>', 'a name that "data list" shows')
    .option('--source <path>', 'a local archive or folder, or a mirror; may be repeated', repeated)
    .option('--force', 'replace the dataset if it is present')
    .action(fetchNamed);
  return data;
}

function describeDataset(dataset: DatasetStatus): string {
  const { name, description, version, licence, credit, splits, path } = dataset;
  const advice = `absent: semrole data fetch ${name}`;
  const details = facts({
    '  Version': version,
    '  Licence': licence,
    '  Credit': credit,
    '  Splits': splits.join(', '),
    '  Status': path === undefined ? advice : `present: ${path}`,
  });
  return `${name}: ${description}\n${details}`;
}

function list({ json }: { json?: boolean }): Promise<void> {
  const [root, datasets] = [dataRoot(), listDatasets()];
  if (json) return writeJson({ root, datasets });
  return writeOutput([sections(facts({ 'Data folder': root }), ...datasets.map(describeDataset))]);
}

/** One bar for each stage, or off a terminal one line. */
function fetchReporter(): (progress: FetchProgress) => void {
  let current: { title: string; bar: Progress } | undefined;
  return ({ stage, item, done, total }) => {
    const title = stage === 'download' ? `${STAGES[stage]} ${item}` : STAGES[stage];
    if (current?.title !== title) {
      current = { title, bar: new Progress(STAGES[stage]) };
      (hasStatusLine && stage !== 'download' ? showStatus : note)(title);
    }
    if (total) current.bar.showShare(done / total);
    else if (stage === 'unpack') current.bar.showCount(done, 'file');
    else if (stage === 'download') current.bar.showText(megabytes(done));
  };
}

async function fetchNamed(
  name: string,
  options: { source?: string[]; force?: boolean },
): Promise<void> {
  const stopper = new AbortController();
  const { signal } = stopper;
  const fetching = fetchDataset(name, { ...options, signal, onProgress: fetchReporter() });
  const withdraw = onStop(() => {
    stopper.abort();
    return fetching.catch(() => {});
  });
  try {
    const { status, notes, path, version, licence, credit } = await fetching;
    notes.forEach(note);
    const outcome = { Dataset: `${name}, ${OUTCOMES[status]}`, Path: path, Version: version };
    await writeOutput([facts({ ...outcome, Licence: licence, Credit: credit })]);
  } catch (error) {
    // Once the fetch has cleaned up, the signal that stopped it ends the process.
    if (!signal.aborted) throw error;
  } finally {
    withdraw();
  }
}
