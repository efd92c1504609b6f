import type { Job, ResultOf, ScoreJob } from '../../src/jobs/job.js';
import type { Planner } from '../../src/jobs/planner.js';
import { runJobs } from '../../src/jobs/runner.js';

export interface Pretence {
  /** How many of its 100 arguments a model gets right. */
  f1?: (job: ScoreJob) => number;
  diverges?: (job: Job) => boolean;
}

function madeUpResult(job: Job, { f1: f1Of = () => 50, diverges }: Pretence) {
  if (job.kind === 'train') {
    return {
      diverged: diverges?.(job) ?? false,
      expert: { options: job.options, history: [], keptEpoch: 0 },
    };
  }
  if (job.kind !== 'score') return {};
  const f1 = f1Of(job);
  const sentences = Array.from({ length: 100 }, (_, index) => {
    const correct = Number(index < f1);
    return {
      correct,
      excess: 1 - correct,
      missed: 1 - correct,
      structures: 1,
      completeStructures: correct,
    };
  });
  return { figures: { f1 }, sentences };
}

/** Runs the real scheduler with made-up results, and returns the jobs in the order they were done. */
export async function pretendToRun(planner: Planner, pretence: Pretence = {}) {
  const done: Job[] = [];
  await runJobs(planner, 1, async (job) => {
    done.push(job);
    await planner.store.writeResult(job, madeUpResult(job, pretence) as ResultOf<Job>, 0);
  });
  return done;
}

export function trainedIn(jobs: Job[]) {
  return jobs.filter(({ kind }) => kind === 'train').map(({ label }) => label);
}
