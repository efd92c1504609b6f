import type { Settings } from '../experiment/parse.js';
import type { Planner } from '../jobs/planner.js';
import { compareRows, type Comparison } from './comparisons.js';
import { summariseEmbeddings, type Embeddings } from './embeddings/embeddings.js';
import { findMissing } from './missing.js';
import { rankOnDev, summariseRows, type RowSummary } from './rows.js';
import { describeSystems, describeTasks, type SystemSetup, type TaskSetup } from './setup.js';
import { summariseShareCurve, type ShareCurve } from './share-curve.js';

/** All that a report says, as plain data. It is what `results.json` holds. */
export interface Summary extends Pick<Settings, 'description' | 'published' | 'tuneDecoding'> {
  title: string;
  /** Empty once the experiment is finished. */
  missing: string[];
  /** Dev, and then the test sets that were opened. */
  sets: string[];
  unopenedSets: string[];
  rows: RowSummary[];
  /** The row with the best F1 on dev. */
  best?: string;
  comparisons: Comparison[];
  tasks: TaskSetup[];
  systems: SystemSetup[];
  shareCurve?: ShareCurve;
  embeddings?: Embeddings;
}

export async function summarise(planner: Planner): Promise<Summary> {
  const { name, settings, sets } = planner.experiment;
  const { title = name, description, published, tuneDecoding } = settings;
  const rows = summariseRows(planner);
  const ranking = rankOnDev(rows);
  const results = {
    title,
    description,
    sets: [...sets.keys()],
    unopenedSets: Object.keys(settings.tests).filter((set) => !sets.has(set)),
    rows,
    best: ranking.at(0),
    comparisons: compareRows(planner, ranking),
    published,
    tuneDecoding,
    tasks: describeTasks(planner),
    systems: describeSystems(planner),
    shareCurve: summariseShareCurve(planner),
    embeddings: await summariseEmbeddings(planner),
  };
  return { missing: findMissing(planner, results), ...results };
}
