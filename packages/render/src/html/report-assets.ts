export const REPORT_STYLES = `
[hidden] { display: none !important; }
.figures { display: flex; flex-wrap: wrap; gap: 0.5rem; margin: 0 0 1rem; }
.figures div {
  flex: 1 1 6rem; padding: 0.5rem 0.75rem; overflow-wrap: anywhere; background: var(--semrole-card);
  border: 1px solid var(--semrole-line); border-radius: 0.5rem;
}
.figures dt { color: var(--semrole-muted); font-size: 0.82rem; }
.figures dd { margin: 0; font-size: 1.25rem; font-weight: 600; }
table { width: 100%; margin: 0.5rem 0; border-collapse: collapse; font-size: 0.88rem; }
th, td { padding: 0.3rem 0.4rem; border-bottom: 1px solid var(--semrole-line); text-align: left; }
.count { text-align: right; font-variant-numeric: tabular-nums; }
.by-role { overflow-x: auto; }
summary { cursor: pointer; }
.filters {
  position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; align-items: center;
  gap: 0.4rem 1rem; padding: 0.75rem 0; background: var(--semrole-page);
}
.filters select { max-width: 12rem; margin-left: 0.3rem; padding: 0.3rem; font: inherit; }
.case { content-visibility: auto; contain-intrinsic-size: auto 20rem; }
.case ul { margin: 0.5rem 0 0; padding-left: 1.2rem; font-size: 0.9rem; }
`;

/** Shows the errors that have both the chosen role and the chosen stage, and their cases. */
export const FILTER_SCRIPT = `
const [role, stage] = document.querySelectorAll('.filters select');
const passes = (select, value) => select.value === '' || select.value === value;
function filter() {
  let shown = 0;
  for (const article of document.querySelectorAll('.case')) {
    const before = shown;
    for (const item of article.querySelectorAll('li')) {
      item.hidden = !passes(role, item.dataset.role) || !passes(stage, item.dataset.stage);
      if (!item.hidden) shown++;
    }
    article.hidden = shown === before;
  }
  document.querySelector('.filters output').value = 'Errors shown: ' + shown;
}
document.querySelector('.filters').addEventListener('change', filter);
addEventListener('pageshow', filter);
`;
