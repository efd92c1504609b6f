import { spanText, type Proposition, type Sentence, type Span } from '@semrole/core';
import { predicateText } from '../labels.js';
import { Markup, markup } from './markup.js';
import { htmlPageTail, openPage } from './page.js';
import { readingMarkup, type FlagOf } from './reading.js';
import { FILTER_SCRIPT, REPORT_STYLES } from './report-assets.js';
import { noteMarkup } from './sentence.js';

export type ErrorStage = 'predicate' | 'sense' | 'candidate' | 'label';

export interface RoleError {
  role: string;
  span: Span;
  /** Only in the gold proposition, or only in the system's. */
  kind: 'missed' | 'excess';
  stage: ErrorStage;
}

/** One predicate's gold and predicted propositions, both over the tokens of `sentence`. */
export interface ErrorCase {
  sentence: Sentence;
  gold?: Proposition;
  system?: Proposition;
  errors: readonly RoleError[];
}

export interface ReportSummary {
  title?: string;
  /** What was evaluated, and what was given. */
  description?: string;
  /** Shown in order; numbers that are not whole get two decimal places. */
  figures: Readonly<Record<string, number | string>>;
}

const STAGE_MEANINGS: Readonly<Record<ErrorStage, string>> = {
  predicate: 'The predicate was missed, or is not one.',
  sense: 'The predicate was given the wrong frame.',
  candidate: 'The right span was not among the candidates.',
  label: 'The span was a candidate, and was labelled wrongly.',
};
const STAGES = Object.keys(STAGE_MEANINGS) as ErrorStage[];

function figuresMarkup(figures: ReportSummary['figures']): Markup {
  const items = Object.entries(figures).map(([name, value]) => {
    const shown = typeof value === 'number' && !Number.isInteger(value) ? value.toFixed(2) : value;
    return markup`<div><dt>${name}</dt><dd>${shown}</dd></div>`;
  });
  return markup`<dl class="figures">${items}</dl>`;
}

function countCell(errors: readonly RoleError[], counts: (error: RoleError) => boolean): Markup {
  return markup`<td class="count">${errors.filter(counts).length}</td>`;
}

function stageTable(errors: readonly RoleError[]): Markup {
  const rows = STAGES.map((stage) => {
    const cells = ['missed', 'excess'].map((kind) =>
      countCell(errors, (error) => error.stage === stage && error.kind === kind),
    );
    return markup`<tr><th scope="row">${stage}</th><td>${STAGE_MEANINGS[stage]}</td>${cells}</tr>`;
  });
  return markup`<table><tr><th>Stage</th><th>Cause</th><th class="count">Missed</th><th class="count">Excess</th></tr>${rows}</table>`;
}

/** The role with most errors comes first. */
function errorsByRole(errors: readonly RoleError[]): [role: string, errors: RoleError[]][] {
  const groups = new Map<string, RoleError[]>(errors.map(({ role }) => [role, []]));
  for (const error of errors) groups.get(error.role)?.push(error);
  return [...groups].sort(([, first], [, second]) => second.length - first.length);
}

function roleTable(errors: readonly RoleError[]): Markup {
  const heads = STAGES.map((stage) => markup`<th class="count">${stage}</th>`);
  const rows = errorsByRole(errors).map(([role, own]) => {
    const cells = STAGES.map((stage) => countCell(own, (error) => error.stage === stage));
    return markup`<tr><th scope="row">${role}</th>${cells}</tr>`;
  });
  return markup`<details class="by-role"><summary>Errors by role</summary><table><tr><th>Role</th>${heads}</tr>${rows}</table></details>`;
}

function selectMarkup(name: string, values: readonly string[]): Markup {
  const options = values.map((value) => markup`<option value="${value}">${value}</option>`);
  return markup`<label>${name} <select name="${name.toLowerCase()}"><option value="">all</option>${options}</select></label>`;
}

function sideMarkup(errorCase: ErrorCase, side: 'gold' | 'system'): Markup {
  const [name, flag] = side === 'gold' ? ['Gold', 'missed'] : ['Predicted', 'excess'];
  const { sentence, errors, [side]: proposition } = errorCase;
  const flagOf: FlagOf = ({ role, span: [start, end] }) =>
    errors.find(
      (error) =>
        error.kind === flag &&
        error.role === role &&
        error.span[0] === start &&
        error.span[1] === end,
    )?.kind;
  const body = proposition
    ? readingMarkup(sentence, proposition.predicate, proposition.arguments ?? [], flagOf)
    : noteMarkup('no predicate here');
  return markup`<section class="semrole-proposition"><h3>${name} <code>${proposition?.frame}</code></h3>${body}</section>`;
}

function caseMarkup(errorCase: ErrorCase): Markup {
  const { sentence, gold, system, errors } = errorCase;
  const proposition = gold ?? system;
  const items = errors.map(
    ({ role, span, kind, stage }) =>
      markup`<li data-role="${role}" data-stage="${stage}">${kind} <b>${role}</b> “${spanText(sentence, span).text}”, at the <b>${stage}</b> stage</li>`,
  );
  return markup`<article class="semrole-sentence case">
<h2>${proposition && predicateText(sentence, proposition)} <small>${sentence.id}</small></h2>
<ul>${items}</ul>${sideMarkup(errorCase, 'gold')}${sideMarkup(errorCase, 'system')}
</article>
`;
}

/** A self-contained page of the cases that have errors, to filter by role and by stage. */
export function renderErrorReport(cases: readonly ErrorCase[], summary: ReportSummary): string {
  const { title = 'Error report', description, figures } = summary;
  const errors = cases.flatMap((errorCase) => errorCase.errors);
  const roles = [...new Set(errors.map(({ role }) => role))].sort();
  const page = markup`${openPage(title, REPORT_STYLES)}${description && markup`<p>${description}</p>`}
${figuresMarkup(figures)}${stageTable(errors)}${roleTable(errors)}
<div class="filters">${selectMarkup('Role', roles)}${selectMarkup('Stage', STAGES)}<output>Errors shown: ${errors.length}</output></div>
${cases.filter((errorCase) => errorCase.errors.length > 0).map(caseMarkup)}
<script>${new Markup(FILTER_SCRIPT)}</script>
`;
  return page.source + htmlPageTail();
}
