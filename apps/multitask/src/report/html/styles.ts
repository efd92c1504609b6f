import { darkCounterparts } from '../figures/colours.js';
import type { Drawings } from '../figures/draw.js';

const STYLES = `
:root {
  color-scheme: light dark; --page: #fff; --ink: #1c1c1c; --muted: #595959; --line: #ddd;
  --stripe: #f6f6f6; --accent: #0b5cad; --warning: #b8430b;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12151b; --ink: #e8eaee; --muted: #a4acba; --line: #363d4a;
    --stripe: #1b1f27; --accent: #8fb4ff; --warning: #ffa770;
  }
}
body {
  max-width: 62rem; margin: 2rem auto; padding: 0 1rem;
  background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif;
}
h1 { font-size: clamp(1.4rem, 5vw, 2rem); line-height: 1.25; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid var(--line); }
h1, h2, h3, p, li, figcaption { overflow-wrap: anywhere; }
small, .note, figcaption { color: var(--muted); }
.note, figcaption { font-size: 0.87rem; margin: 0.4rem 0; }
.verdict, .missing {
  padding: 0.2rem 1rem; border-left: 4px solid var(--accent);
  background: color-mix(in srgb, var(--accent) 8%, transparent);
}
.missing { --accent: var(--warning); }
.verdict p { margin: 0.5rem 0; }
.wide { overflow-x: auto; }
table { margin: 0.8rem 0; border-collapse: collapse; border-block: 2px solid; }
caption { font-weight: 600; text-align: left; }
thead { border-bottom: 1px solid; }
th, td { padding: 0.2rem 0.7rem; text-align: left; vertical-align: top; }
tbody th { min-width: 6.5rem; font-weight: normal; overflow-wrap: anywhere; }
tbody tr:nth-child(even) { background: var(--stripe); }
.figures :is(td, thead th) { white-space: nowrap; font-variant-numeric: tabular-nums; }
.figures :is(th, td):not(:first-child) { text-align: right; }
.spread { display: inline-block; width: 2.5em; padding-left: 0.15em; text-align: left; }
.neighbour { display: inline-block; min-width: 12rem; padding-right: 0.6rem; }
figure { margin: 1.2rem 0; }
svg { display: block; }
summary { cursor: pointer; }
.for-narrow { display: none; }
@media (max-width: 42rem) {
  body { margin: 1rem auto; padding: 0 0.75rem; }
  table { font-size: 0.85rem; }
  th, td { padding: 0.2rem 0.3rem; }
  .figures thead th { white-space: normal; }
  .spread { display: block; width: auto; text-align: right; }
}
@media (max-width: 62rem) {
  .for-wide { display: none; }
  .for-narrow { display: block; }
}
`;

/** The figures are files too, drawn for white paper. The page recolours them for the dark. */
export function stylesFor(drawings: Drawings): string {
  const svgs = Object.values(drawings).map(({ svg }) => svg);
  const rules = [...darkCounterparts(svgs.join(''))].map(
    ([light, dark]) =>
      `[fill="${light}"] { fill: ${dark}; } [stroke="${light}"] { stroke: ${dark}; }`,
  );
  return `${STYLES}@media (prefers-color-scheme: dark) {\n${rules.join('\n')}\n}\n`;
}
