import { markup, type Content, type Markup } from '@semrole/render';
import { describePoint } from '../../experiment/grid.js';
import { NO_NETWORK } from '../../jobs/job-maker.js';
import { ABSENT, formatPercent } from '../measures.js';
import type { SystemSetup, TaskSetup } from '../setup.js';
import type { Summary } from '../summary.js';
import { note, table } from './blocks.js';

function taskLine({ name, task, corpora, features, predict, frameModel }: TaskSetup): Content[] {
  const frames = predict.includes('frames') ? `predicted (${frameModel})` : 'given';
  return [
    name,
    task,
    corpora.join(', '),
    features,
    predict.includes('trees') ? 'predicted' : 'given',
    frames,
  ];
}

function countsLine({ name, training }: TaskSetup): Content[] {
  const keys = [
    'sentences',
    'predicates',
    'arguments',
    'notCandidates',
    'undefinedRoles',
    'violations',
    'overLong',
  ] as const;
  return [name, ...keys.map((key) => training?.[key].toLocaleString('en') ?? ABSENT)];
}

function defectsNote({ name, defects = {} }: TaskSetup): Content {
  const counts = Object.entries(defects).map(([kind, count]) => `${kind} (${count})`);
  return counts.length > 0 && note(`Mended or skipped in reading ${name}: ${counts.join('; ')}.`);
}

function systemLine({ name, tasks, options, gridFrom }: SystemSetup): Content[] {
  if (!options) return [name, tasks.join(', '), ABSENT, 'not chosen yet'];
  const { potential, objective, shares = [], ...others } = options;
  const mix = tasks.map((task, index) =>
    shares[index] < 1 ? `${shares[index]} of ${task}` : task,
  );
  const settings = Object.entries(others).filter(
    ([key, value]) => value !== undefined && !(potential === 'linear' && key in NO_NETWORK),
  );
  const source = gridFrom === undefined ? '' : ` (the grid point of "${gridFrom}")`;
  return [
    name,
    mix.join(', '),
    `${potential}, ${objective}`,
    describePoint(Object.fromEntries(settings)) + source,
  ];
}

function gridTable({ name, grid }: SystemSetup): Content {
  const lines = grid.map(({ point, devF1, diverged, chosen }) => [
    chosen
      ? markup`<strong>${describePoint(point)}</strong> <small>(chosen)</small>`
      : describePoint(point),
    diverged ? 'diverged' : formatPercent(devF1, 2),
  ]);
  return (
    grid.length > 0 &&
    table(`The grid of "${name}", on the first seed`, ['Point', 'F1 on dev'], lines)
  );
}

export function setupSection({ tasks, systems, tuneDecoding }: Summary): Markup {
  return markup`<h2>Set-up</h2>
<p>Tokens and predicates are always given. Each expert keeps its best epoch on dev.
${tuneDecoding && "Each model's null bias, which trades precision for recall, is fitted on dev too; the paper has no such step."}</p>
${table('Tasks', ['Task', 'Kind', 'Training data', 'Features', 'Trees', 'Frames'], tasks.map(taskLine), 'words')}
${table('Training data', ['Task', 'Sentences', 'Predicates', 'Arguments', 'Not candidates', 'Undefined roles', 'Against constraints', 'Over-long sentences'], tasks.map(countsLine))}
${tasks.map(defectsNote)}
${table('Systems', ['System', 'Tasks', 'Model', 'Hyperparameters'], systems.map(systemLine), 'words')}
${systems.map(gridTable)}`;
}
