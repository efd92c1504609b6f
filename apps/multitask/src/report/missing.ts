import type { Planner } from '../jobs/planner.js';
import type { Results } from './results.js';

function gridGaps({ systems }: Results): string[] {
  return systems.flatMap(({ name, grid, options }) => {
    if (options || grid.length === 0) return [];
    if (grid.every(({ diverged }) => diverged)) return [`Every grid point of "${name}" diverged.`];
    const tried = grid.filter(({ devF1, diverged }) => diverged || devF1 !== undefined).length;
    return [`The grid of "${name}" has tried ${tried} of its ${grid.length} points.`];
  });
}

function rowGaps({ rows, sets }: Results): string[] {
  return sets.flatMap((set) => {
    const scored = rows.map(({ scores }) => scores[set]?.models.length ?? 0);
    if (scored.every((count) => count === 0)) return [`No row is scored on ${set}.`];
    return rows.flatMap(({ name, expectedModels }, index) => {
      if (scored[index] === expectedModels) return [];
      const state =
        scored[index] === 0 ? 'no score' : `${scored[index]} of its ${expectedModels} seeds`;
      return [`"${name}" has ${state} on ${set}.`];
    });
  });
}

function curveGaps({ shareCurve }: Results): string[] {
  if (!shareCurve) return [];
  const done = shareCurve.points.flatMap(({ runs }) => runs).length;
  const wanted = shareCurve.points.length * shareCurve.seeds;
  return done < wanted ? [`The share curve has ${done} of its ${wanted} runs.`] : [];
}

/** What a finished experiment would have and this one lacks, in plain sentences. */
export function findMissing(planner: Planner, results: Results): string[] {
  const divergences = Object.keys(planner.experiment.settings.systems)
    .flatMap((system) => planner.experts(system))
    .filter(({ id }) => planner.hasDiverged(id))
    .map(({ label }) => `Training diverged for ${label}.`);
  const lacksEmbeddings = planner.experiment.settings.embeddings && !results.embeddings;
  return [
    ...divergences,
    ...gridGaps(results),
    ...rowGaps(results),
    ...curveGaps(results),
    ...(lacksEmbeddings ? ['The expert whose embeddings are drawn is not trained.'] : []),
  ];
}
