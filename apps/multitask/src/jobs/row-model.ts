import { SemroleError } from '@semrole/core';
import type { Model } from '@semrole/pipeline';
import { DEV } from '../experiment/schema.js';
import { assemble } from './assemble.js';
import type { Planner } from './planner.js';

/** The model behind a row: its product, or its first seed. It has the tasks that it was trained on. */
export async function rowModel(planner: Planner, name: string): Promise<Model> {
  const { experiment, maker, store } = planner;
  const { rows } = experiment.settings;
  const row = rows.find((each) => each.name === name);
  if (!row) {
    const remedy = `use one of ${rows.map((each) => `"${each.name}"`).join(', ')}`;
    throw new SemroleError('BAD_OPTION', `there is no row "${name}"`, remedy);
  }
  const job = planner.rowScores(row, DEV).at(0);
  if (!job || !store.isDone(job.id)) {
    throw new SemroleError('MISSING_DATA', `the row "${name}" is not finished`, 'finish the run');
  }
  if ('corpus' in job) return store.readModel(job.experts[0]);
  // A model has one parser or none, so it cannot mix tasks with predicted trees and given ones.
  const [scored, ...others] = maker.tasksOf(row.system).map((task) => maker.prepare(task));
  const alike = others.filter(({ recipe }) => recipe.parser === scored.recipe.parser);
  return assemble(
    { ...job, tuning: job.id },
    store,
    alike.map(({ id }) => id),
  );
}
