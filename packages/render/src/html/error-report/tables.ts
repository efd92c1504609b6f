import { percentage } from '../../labels.js';
import { markup, type Markup } from '../markup.js';
import type { ErrorStage, RoleError } from './case.js';

const STAGE_MEANINGS: Readonly<Record<ErrorStage, string>> = {
  tokens: 'The error goes away when the gold tokens are given.',
  parse: 'The error goes away when the gold tags, lemmas and tree are given.',
  predicate: 'The predicate was missed, or is not one.',
  sense: 'The error goes away when the gold frame is given.',
  candidate: 'The right words were not among those considered.',
  label: 'The right answer was considered, and a wrong one scored higher.',
};

function countCell(errors: readonly RoleError[], counts: (error: RoleError) => boolean): Markup {
  return markup`<td class="count">${errors.filter(counts).length}</td>`;
}

export function stageTable(errors: readonly RoleError[], stages: readonly ErrorStage[]): Markup {
  const rows = stages.map((stage) => {
    const own = errors.filter((error) => error.stage === stage);
    const cells = ['missed', 'excess'].map((kind) =>
      countCell(own, (error) => error.kind === kind),
    );
    const share = percentage(own.length / Math.max(errors.length, 1));
    return markup`<tr><th scope="row">${stage} <span class="cause">${STAGE_MEANINGS[stage]}</span></th>${cells}<td class="count">${share}</td></tr>`;
  });
  const heads = ['Missed', 'Excess', 'Share'].map((name) => markup`<th class="count">${name}</th>`);
  return markup`<table class="stages"><tr><th>First stage that went wrong</th>${heads}</tr>${rows}</table>
<p class="semrole-note">Gold is the corpus's own answer. An argument is missed if only gold has it, and in excess if only the model does, so a wrong role or extent counts as one of each.</p>`;
}

/** The role with most errors comes first. */
function errorsByRole(errors: readonly RoleError[]): [role: string, errors: RoleError[]][] {
  const groups = new Map<string, RoleError[]>(errors.map(({ role }) => [role, []]));
  for (const error of errors) groups.get(error.role)?.push(error);
  return [...groups].sort(([, first], [, second]) => second.length - first.length);
}

export function roleTable(errors: readonly RoleError[], stages: readonly ErrorStage[]): Markup {
  const heads = stages.map((stage) => markup`<th class="count">${stage}</th>`);
  const rows = errorsByRole(errors).map(([role, own]) => {
    const cells = stages.map((stage) => countCell(own, (error) => error.stage === stage));
    return markup`<tr><th scope="row">${role}</th>${cells}</tr>`;
  });
  return markup`<details class="by-role"><summary>Errors by role</summary><table><tr><th>Role</th>${heads}</tr>${rows}</table></details>`;
}
