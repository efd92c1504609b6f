/**
 * Styles for `renderHtml`. They touch only `semrole-` classes, follow the system's dark mode, and
 * define `--semrole-*` colours that the page around them may use or override.
 */
export const STYLESHEET = `
:root {
  --semrole-page: #f5f6f8; --semrole-card: #fff; --semrole-ink: #1b1f27; --semrole-muted: #565e6c;
  --semrole-line: #d9dde4; --semrole-accent: #1f56c4; --semrole-danger: #b3261e; --semrole-caution: #8a4b00;
  --semrole-strong: 27%; --semrole-tint: 95%;
}
@media (prefers-color-scheme: dark) {
  :root {
    --semrole-page: #12151b; --semrole-card: #1b1f27; --semrole-ink: #e8eaee;
    --semrole-muted: #a4acba; --semrole-line: #363d4a; --semrole-accent: #8fb4ff;
    --semrole-danger: #ff9d94; --semrole-caution: #ffc978; --semrole-strong: 76%; --semrole-tint: 16%;
  }
}
.semrole-sentence {
  margin: 0 0 1rem; padding: 1rem clamp(0.75rem, 3vw, 1.25rem); overflow-wrap: anywhere;
  border: 1px solid var(--semrole-line); border-radius: 0.6rem;
  background: var(--semrole-card); color: var(--semrole-ink); font: 1rem/1.5 system-ui, sans-serif;
}
.semrole-sentence h2 { margin: 0; font-size: 1.1rem; font-weight: 400; line-height: 1.6; }
.semrole-sentence h3 { margin: 0; font-size: 1rem; }
.semrole-sentence code { color: var(--semrole-accent); font: 600 0.85rem ui-monospace, monospace; }
.semrole-sentence small, .semrole-note {
  margin: 0; color: var(--semrole-muted); font-size: 0.8rem; font-weight: 400;
}
/* In a box of its own, a text's direction marks cannot reorder what stands beside it. */
.semrole-sentence bdi { display: inline-block; }
.semrole-sentence > details { margin-top: 0.3rem; }
.semrole-sentence summary {
  width: fit-content; padding: 0.15rem 0; cursor: pointer;
  color: var(--semrole-muted); font-size: 0.85rem;
}
@media (max-width: 42rem) { .semrole-sentence summary { padding: 0.4rem 0; } }
.semrole-sentence :focus-visible { outline: 2px solid var(--semrole-accent); outline-offset: 2px; }
:is(.semrole-sentence, .semrole-key) mark {
  padding: 0 0.15em; border-bottom: 2px solid var(--semrole-accent); border-radius: 0.2rem 0.2rem 0 0;
  background: color-mix(in srgb, var(--semrole-accent) 14%, transparent);
  color: inherit; font-weight: 600;
}
:is(.semrole-sentence, .semrole-key) mark.semrole-bare {
  padding: 0; border-bottom: 1px dotted var(--semrole-muted); background: none; font-weight: inherit;
}
.semrole-caveat {
  display: inline-block; box-sizing: border-box; max-width: 100%; padding: 0 0.4rem;
  border: 1px solid; border-radius: 0.6rem; color: var(--semrole-caution); font-size: 0.76rem; font-weight: 600;
}
.semrole-referent { color: var(--semrole-muted); font-style: italic; }
.semrole-error { margin: 0.5rem 0 0; color: var(--semrole-danger); }
.semrole-predicate {
  display: flex; flex-wrap: wrap; gap: 0 0.75rem;
  margin-top: 0.5rem; padding-top: 0.5rem; border-top: 1px solid var(--semrole-line);
}
.semrole-predicate > h3 { flex: 1 0 7.5rem; line-height: 1.3; }
.semrole-predicate > div { flex: 99 1 24rem; min-width: 0; }
.semrole-proposition + .semrole-proposition { margin-top: 0.3rem; }
.semrole-frame { margin: 0; font-size: 0.85rem; line-height: 1.45; }
.semrole-roles {
  display: flex; flex-wrap: wrap; gap: 0.25rem; margin: 0.15rem 0 0; padding: 0; list-style: none;
}
.semrole-alternatives { margin: 0; padding: 0; list-style: none; }
.semrole-alternatives > li { display: flex; align-items: baseline; gap: 0.5rem; margin: 0.15rem 0; }
.semrole-alternatives > li > small { flex: 0 0 2.2rem; text-align: right; }
.semrole-argument {
  --saturation: 65%; --edge: hsl(var(--hue) var(--saturation) var(--semrole-strong));
  box-sizing: border-box; max-width: 100%; padding: 0.05rem 0.45rem;
  border: 1px solid color-mix(in srgb, var(--edge) 60%, transparent); border-radius: 0.35rem;
  background: hsl(var(--hue) calc(var(--saturation) * 0.7) var(--semrole-tint));
  color: var(--semrole-ink); font-size: 0.92rem;
}
.semrole-label { color: var(--edge); font-size: 0.76rem; line-height: 1.35; }
.semrole-key {
  display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
  gap: 0.3rem 1.5rem; margin: 0 0 1rem; padding: 0; list-style: none;
  color: var(--semrole-muted); font: 0.82rem/1.55 system-ui, sans-serif;
}
.semrole-key > li > :is(b, mark) { color: var(--semrole-ink); white-space: nowrap; }
.semrole-key .semrole-argument { font-size: inherit; }
.semrole-hue-0 { --hue: 195; }
.semrole-hue-1 { --hue: 135; }
.semrole-hue-2 { --hue: 305; }
.semrole-hue-3 { --hue: 35; }
.semrole-hue-4 { --hue: 240; }
.semrole-hue-none { --hue: 220; --saturation: 10%; }
.semrole-circumstance { border-style: dashed; }
.semrole-tree { overflow-x: auto; }
.semrole-tree svg { display: block; max-width: none; }
.semrole-tree path { fill: none; stroke: var(--semrole-muted); }
.semrole-tree .semrole-tip { fill: var(--semrole-muted); }
.semrole-tree text { fill: currentColor; font: 14px ui-monospace, monospace; text-anchor: middle; }
.semrole-tree .semrole-small { fill: var(--semrole-accent); font-size: 11px; }
`;
