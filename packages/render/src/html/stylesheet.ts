/**
 * Styles for `renderHtml`. They touch only `semrole-` classes, follow the system's dark mode, and
 * define `--semrole-*` colours that the page around them may use or override.
 */
export const STYLESHEET = `
:root {
  --semrole-page: #f5f6f8; --semrole-card: #fff; --semrole-ink: #1b1f27; --semrole-muted: #565e6c;
  --semrole-line: #d9dde4; --semrole-accent: #1f56c4; --semrole-danger: #b3261e;
  --semrole-strong: 27%; --semrole-tint: 95%;
}
@media (prefers-color-scheme: dark) {
  :root {
    --semrole-page: #12151b; --semrole-card: #1b1f27; --semrole-ink: #e8eaee;
    --semrole-muted: #a4acba; --semrole-line: #363d4a; --semrole-accent: #8fb4ff;
    --semrole-danger: #ff9d94; --semrole-strong: 76%; --semrole-tint: 16%;
  }
}
.semrole-sentence {
  margin: 0 0 1rem; padding: 1rem clamp(0.75rem, 3vw, 1.25rem); overflow-wrap: anywhere;
  border: 1px solid var(--semrole-line); border-radius: 0.6rem;
  background: var(--semrole-card); color: var(--semrole-ink); font: 1rem/1.5 system-ui, sans-serif;
}
.semrole-sentence h2 { margin: 0; font-size: 1.15rem; font-weight: 600; }
.semrole-sentence h3 { margin: 0 0 0.3rem; font-size: 1rem; }
.semrole-sentence code {
  margin: 0 0.2rem; color: var(--semrole-accent); font: 600 0.9rem ui-monospace, monospace;
}
.semrole-sentence small, .semrole-note {
  margin: 0; color: var(--semrole-muted); font-size: 0.82rem; font-weight: 400;
}
.semrole-sentence details { margin-top: 0.4rem; }
.semrole-sentence summary {
  width: fit-content; padding: 0.25rem 0; cursor: pointer;
  color: var(--semrole-muted); font-size: 0.88rem;
}
.semrole-sentence ol { margin: 0; padding-left: 1.5rem; }
.semrole-sentence li::marker { color: var(--semrole-muted); font-size: 0.82rem; }
.semrole-sentence :focus-visible { outline: 2px solid var(--semrole-accent); outline-offset: 2px; }
.semrole-proposition {
  margin-top: 0.75rem; padding-top: 0.75rem; border-top: 1px solid var(--semrole-line);
}
.semrole-error { margin: 0.5rem 0 0; color: var(--semrole-danger); }
.semrole-reading { margin: 0; line-height: 1.9; }
.semrole-reading mark {
  padding: 0.1rem 0.3rem; border-radius: 0.25rem; font-weight: 700;
  background: var(--semrole-ink); color: var(--semrole-card);
}
.semrole-argument {
  --saturation: 65%; --edge: hsl(var(--hue) var(--saturation) var(--semrole-strong));
  display: inline-flex; flex-direction: column; box-sizing: border-box; max-width: 100%;
  margin: 0.15rem 0.1rem; padding: 0.1rem 0.45rem 0.2rem; line-height: 1.5;
  border: 1px solid var(--edge); border-radius: 0.35rem;
  background: hsl(var(--hue) calc(var(--saturation) * 0.7) var(--semrole-tint));
}
.semrole-label { color: var(--edge); font-size: 0.76rem; line-height: 1.35; }
.semrole-flag {
  padding: 0 0.3rem; border-radius: 0.2rem; white-space: nowrap;
  background: var(--semrole-danger); color: var(--semrole-card);
}
.semrole-hue-0 { --hue: 195; }
.semrole-hue-1 { --hue: 135; }
.semrole-hue-2 { --hue: 305; }
.semrole-hue-3 { --hue: 35; }
.semrole-hue-4 { --hue: 240; }
.semrole-hue-none { --hue: 220; --saturation: 10%; border-style: dashed; }
.semrole-tree { overflow-x: auto; }
.semrole-tree svg { display: block; max-width: none; }
.semrole-tree path { fill: none; stroke: var(--semrole-muted); }
.semrole-tree .semrole-tip { fill: var(--semrole-muted); }
.semrole-tree text { fill: currentColor; font: 14px ui-monospace, monospace; text-anchor: middle; }
.semrole-tree .semrole-small { fill: var(--semrole-accent); font-size: 11px; }
`;
