export const REPORT_STYLES = `
main > p { overflow-wrap: anywhere; }
.figures { display: flex; flex-wrap: wrap; gap: 0.5rem; margin: 0 0 1rem; }
.figures div {
  flex: 1 1 auto; box-sizing: border-box; max-width: 100%; padding: 0.4rem 0.75rem;
  border: 1px solid var(--semrole-line); border-radius: 0.5rem;
  background: var(--semrole-card); overflow-wrap: break-word;
}
.figures dt { color: var(--semrole-muted); font-size: 0.82rem; }
.figures dd { margin: 0; font-size: 1.1rem; font-weight: 600; }
table { width: 100%; margin: 0.5rem 0; border-collapse: collapse; font-size: 0.88rem; }
th, td { padding: 0.3rem 0.4rem; border-bottom: 1px solid var(--semrole-line); text-align: left; }
.cause { display: inline-block; color: var(--semrole-muted); font-weight: 400; }
.count { text-align: right; font-variant-numeric: tabular-nums; }
.by-role { margin-top: 0.5rem; overflow-x: auto; }
summary { cursor: pointer; }
.filters {
  position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; align-items: center;
  gap: 0.3rem 0.75rem; padding: 0.6rem 0; background: var(--semrole-page); font-size: 0.9rem;
}
.filters :is(input, select) {
  padding: 0.3rem 0.4rem; border: 1px solid var(--semrole-muted); border-radius: 0.35rem;
  background: var(--semrole-card); color: inherit; font: inherit;
}
.filters input { flex: 1 1 18rem; min-width: 0; }
.filters select { max-width: 7rem; }
/* With few results, the first can still come to the top. */
#cases { min-height: 100vh; }
#cases, .case { scroll-margin-top: var(--filters-height); }
.case { content-visibility: auto; contain-intrinsic-size: auto 20rem; }
.case:target { border-color: var(--semrole-accent); box-shadow: 0 0 0 1px var(--semrole-accent); }
.case h2 { font-weight: 600; line-height: 1.2; }
.case h2 a { color: var(--semrole-accent); font-size: 0.88rem; font-weight: 400; }
.case h3 { font-size: 0.88rem; }
.case h3 code { display: inline-block; }
.case h3 small { display: block; }
.case ul { margin: 0.5rem 0 0; padding-left: 1.2rem; font-size: 0.9rem; }
.case li bdi { display: inline; }
::highlight(hit) { background: #ffe066; color: #1b1f27; }
.plain { margin: 0.25rem 0 0; }
.stage {
  padding: 0 0.45rem; border: 1px solid var(--semrole-line); border-radius: 1rem;
  color: var(--semrole-muted); font-size: 0.76rem; white-space: nowrap;
}
.reading { margin: 0; font-size: 0.92rem; line-height: 1.9; }
.reading .semrole-argument {
  display: inline-flex; flex-direction: column; margin: 0.1rem; padding-bottom: 0.15rem; line-height: 1.4;
}
.flag {
  padding: 0 0.3rem; border-radius: 0.2rem; font-size: 0.76rem; white-space: nowrap;
  background: var(--semrole-danger); color: var(--semrole-card);
}
`;
