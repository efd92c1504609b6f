import { availableParallelism } from 'node:os';
import { checkOptions, COUNT } from '@semrole/core/options';
import { loadEngine } from '@semrole/pipeline/node';
import { loadExperiment, type LoadOptions } from './experiment/load.js';
import { atMost } from './experiment/schema-parts.js';
import { MOST_EXPERTS } from './experiment/schema.js';
import type { Job } from './jobs/job.js';
import { Performer } from './jobs/performer.js';
import { Planner } from './jobs/planner.js';
import { runJob, runJobs } from './jobs/runner.js';
import { Store } from './jobs/store.js';
import { JobThreads } from './jobs/threads.js';
import { summarise, type Summary } from './report/summary.js';

export const MOST_WORKERS = 256;

export interface ExperimentOptions extends LoadOptions {
  /** The folder of results. Experiments that share it share their experts. */
  out: string;
}

export interface RunOptions extends ExperimentOptions {
  /** Jobs at a time: by default one for each core. */
  workers?: number;
  /** Told a line for people at each step of each job. */
  onProgress?: (line: string) => void;
}

export interface Report {
  summary: Summary;
  /** The path of the HTML page. */
  page: string;
}

export async function openPlanner(
  experiment: string,
  options: ExperimentOptions,
): Promise<Planner> {
  checkOptions({ experts: options.experts }, { experts: atMost(COUNT, MOST_EXPERTS) });
  const store = new Store(options.out);
  const defaultParser = store.bundledParser();
  return new Planner(await loadExperiment(experiment, { ...options, defaultParser }), store);
}

/** Does the job with the given id, or else all that are left. */
export async function work(planner: Planner, options: RunOptions, id?: string): Promise<void> {
  const { workers = Math.min(availableParallelism(), MOST_WORKERS), onProgress } = options;
  checkOptions({ workers }, { workers: atMost(COUNT, MOST_WORKERS) });
  // A missing engine should be heard of before the data is prepared, not after.
  await loadEngine(planner.experiment.settings.engine);
  const threads = new JobThreads(planner.store);
  const performer = new Performer(planner, threads, onProgress);
  const perform = (job: Job): Promise<void> => performer.perform(job);
  try {
    if (id !== undefined) return await runJob(planner, id, perform);
    await performer.repair();
    await runJobs(planner, workers, perform);
  } finally {
    await threads.close();
  }
}

/** Writes the report of whatever is done. */
export async function publishReport(planner: Planner): Promise<Report> {
  const summary = await summarise(planner);
  // Vega is slow to load, and single jobs have no use for it.
  const { writeReport } = await import('./report/write.js');
  const folder = planner.store.reportFolder(planner.experiment.name);
  return { summary, page: await writeReport(folder, summary) };
}

/** Does what is left of an experiment, given as a file or by its name, and writes its report. */
export async function runExperiment(experiment: string, options: RunOptions): Promise<Report> {
  const planner = await openPlanner(experiment, options);
  await work(planner, options);
  return publishReport(planner);
}
