import type { ScoreJob } from '../jobs/job.js';
import type { Planner } from '../jobs/planner.js';
import { deviation, mean } from './statistics.js';

/** Figure 4: the dev F1 of single models against the share of one task's sentences. */
export interface ShareCurve {
  system: string;
  task: string;
  seeds: number;
  points: { share: number; runs: number[]; mean?: number; deviation?: number }[];
}

export function summariseShareCurve(planner: Planner): ShareCurve | undefined {
  const curve = planner.experiment.settings.shareCurve;
  if (!curve) return undefined;
  const points = planner.shareCurve().map(({ share, trials }) => {
    const runs = trials.flatMap(
      ({ score }) => planner.store.result<ScoreJob>(score)?.figures.f1 ?? [],
    );
    return {
      share,
      runs,
      ...(runs.length > 0 && { mean: mean(runs), deviation: deviation(runs) }),
    };
  });
  return { system: curve.system, task: curve.task, seeds: curve.seeds, points };
}
