import { counted, table } from '@semrole/render/terminal';
import type { FineTuningReport } from '../fine-tuning/index.js';

const MEASURES = {
  roles: 'Role F1, given predicates and frames',
  frames: 'Frame accuracy, given predicates',
  predicates: 'Predicate F1',
};
const PLACES: Record<FineTuningReport['measuredOn'], string> = {
  dev: 'of --dev',
  'held-back': 'held back from training',
  training: 'of the training data, which has none to spare',
};
const MOST_ROLES_NAMED = 30;

function describeRoles({ newRoles }: FineTuningReport): string[] {
  if (newRoles.length === 0) return [];
  const named = newRoles
    .slice(0, MOST_ROLES_NAMED)
    .map(({ name, source, replaces }) => `${name} (${replaces ? 'replaces' : 'from'} ${source})`);
  const rest = newRoles.length - named.length;
  return [`New roles: ${named.join(', ')}${rest > 0 ? `, and ${rest} more` : ''}`];
}

function describePlace({ sentences, seen, measuredOn }: FineTuningReport): string {
  const place = `${counted(sentences, 'sentence')} ${PLACES[measuredOn]}`;
  if (seen === 0) return place;
  return `${place} (${seen === sentences ? 'all' : seen} trained on, so new text will score lower)`;
}

function describeChoice(task: string, { keptTask }: FineTuningReport): string[] {
  if (keptTask === undefined) return [];
  return [
    `The model labels with your task "${task}". For the roles that it had before, add --task-name ${keptTask}.`,
  ];
}

/** The figures before and after, as lines. */
export function describeFineTuning(task: string, report: FineTuningReport): string[] {
  const rows = (['roles', 'frames', 'predicates'] as const).flatMap((part) => {
    const figures = report[part];
    if (!figures) return [];
    const remark = report.unchanged.includes(part)
      ? 'training did not help, so this part is as it was'
      : '';
    return [
      [
        `  ${MEASURES[part]}`,
        `before ${figures.before.toFixed(2)}`,
        `after ${figures.after.toFixed(2)}`,
        remark,
      ],
    ];
  });
  return [
    ...describeRoles(report),
    `Task ${task}, on ${describePlace(report)}:`,
    ...table(rows).trimEnd().split('\n'),
    ...describeChoice(task, report),
  ];
}
