import { SemroleError } from '@semrole/core';
import { writeModel } from '@semrole/pipeline/node';
import type { Command } from 'commander';
import { rowModel } from '../jobs/row-model.js';
import { openPlanner, publishReport, type ExperimentOptions } from '../run-experiment.js';
import { experimentCommand, showReport, tell } from './terminal.js';

interface ReportOptions extends ExperimentOptions {
  saveModel?: string;
  row?: string;
}

async function report(experiment: string, options: ReportOptions): Promise<void> {
  const planner = await openPlanner(experiment, options);
  if (!planner.jobs().some(({ id }) => planner.store.isDone(id))) {
    const problem = `${options.out} holds no result of this experiment`;
    throw new SemroleError('MISSING_DATA', problem, 'run it first, or give the --out of its run');
  }
  const published = await publishReport(planner);
  showReport(published);
  if (options.saveModel === undefined) return;
  const row = options.row ?? published.summary.best ?? planner.experiment.settings.rows[0].name;
  const model = await rowModel(planner, row);
  await writeModel(options.saveModel, model);
  const tasks = model.tasks.map(({ settings }) => settings.name).join(', ');
  tell(`The model of "${row}" is at ${options.saveModel}; its tasks are ${tasks}`);
}

export function addReportCommand(program: Command): void {
  experimentCommand(program, 'report')
    .description('write the report from the results so far')
    .option('--save-model <file>', 'also write the best row on dev as a model file')
    .option('--row <name>', 'the row to save, in place of the best')
    .action((experiment: string, options: ReportOptions, command: Command) => {
      if (options.row !== undefined && options.saveModel === undefined) {
        command.error('error: --row needs --save-model');
      }
      return report(experiment, options);
    });
}
