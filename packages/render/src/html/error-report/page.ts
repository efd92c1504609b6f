import { Markup, markup } from '../markup.js';
import { openPage, PAGE_END } from '../page.js';
import { cardMarkup } from './card.js';
import { STAGES, type ErrorCase, type RoleError, type ErrorStage } from './case.js';
import { FILTER_SCRIPT } from './filter-script.js';
import { SEARCH_SCRIPT } from './search-script.js';
import { REPORT_STYLES } from './styles.js';
import { roleTable, stageTable } from './tables.js';

export interface ReportSummary {
  title?: string;
  /** What was evaluated, and what was given. */
  description?: string;
  /** Shown in order; numbers that are not whole get two decimal places. */
  figures: Readonly<Record<string, number | string>>;
}

function figuresMarkup(figures: ReportSummary['figures']): Markup {
  const items = Object.entries(figures).map(([name, value]) => {
    const shown = typeof value === 'number' && !Number.isInteger(value) ? value.toFixed(2) : value;
    return markup`<div><dt>${name}</dt><dd>${shown}</dd></div>`;
  });
  return markup`<dl class="figures">${items}</dl>`;
}

function selectMarkup(name: string, values: readonly string[]): Markup {
  const options = values.map((value) => markup`<option value="${value}">${value}</option>`);
  return markup`<label>${name} <select name="${name.toLowerCase()}"><option value="">all</option>${options}</select></label>`;
}

function filtersMarkup(errors: readonly RoleError[], stages: readonly ErrorStage[]): Markup {
  const roles = [...new Set(errors.map(({ role }) => role))].sort();
  return markup`<form class="filters" role="search" autocomplete="off">
<input type="search" name="search" aria-label="Search" placeholder="Search for words, a frame or an id">
${selectMarkup('Role', roles)}${selectMarkup('Stage', stages)}<output>Errors shown: ${errors.length}</output>
</form>`;
}

/** A self-contained page of the cases that have errors, to search, and to filter by role and stage. */
export function renderErrorReport(cases: readonly ErrorCase[], summary: ReportSummary): string {
  const { title = 'Error report', description, figures } = summary;
  const errors = cases.flatMap((errorCase) => errorCase.errors);
  // A count of 0 would clear a stage that was given, or that could not be checked.
  const stages = STAGES.filter((stage) => errors.some((error) => error.stage === stage));
  const cards = cases
    .filter((errorCase) => errorCase.errors.length > 0)
    .map((errorCase, index) => cardMarkup(errorCase, index + 1));
  const page = markup`${openPage(title, REPORT_STYLES)}${description && markup`<p>${description}</p>`}
${figuresMarkup(figures)}${stageTable(errors, stages)}${roleTable(errors, stages)}
${filtersMarkup(errors, stages)}
<p id="no-hit" hidden>No error matches. Sentences that were labelled correctly are not listed here.</p>
<div id="cases">
${cards}</div>
<script>${new Markup(SEARCH_SCRIPT + FILTER_SCRIPT)}</script>
`;
  return page.source + PAGE_END;
}
