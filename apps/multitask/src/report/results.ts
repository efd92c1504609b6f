import type { Settings } from '../experiment/parse.js';
import type { Comparison } from './comparisons.js';
import type { Embeddings } from './embeddings/embeddings.js';
import type { RowSummary } from './rows.js';
import type { SystemSetup, TaskSetup } from './setup.js';
import type { ShareCurve } from './share-curve.js';

/** What an experiment has found so far, as plain data. */
export interface Results extends Pick<Settings, 'description' | 'published' | 'tuneDecoding'> {
  title: string;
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
