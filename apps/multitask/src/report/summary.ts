import type { Planner } from '../jobs/planner.js';
import { compareRows } from './comparisons.js';
import { summariseEmbeddings } from './embeddings/embeddings.js';
import { findMissing } from './missing.js';
import type { Results } from './results.js';
import { rankOnDev, summariseRows } from './rows.js';
import { describeSystems, describeTasks } from './setup.js';
import { summariseShareCurve } from './share-curve.js';

/** All that a report says. It is what `results.json` holds. */
export interface Summary extends Results {
  /** Empty once the experiment is finished. */
  missing: string[];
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
