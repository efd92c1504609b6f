import { Markup, markup, type Content } from '@semrole/render';
import type { Drawings } from '../figures/draw.js';
import type { Summary } from '../summary.js';
import { embeddingsSection, learningSection, shareSection } from './figures.js';
import { publishedSection, resultsSection, significanceSection } from './results.js';
import { setupSection } from './setup.js';

const STYLE = new Markup(`
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; color: #1c1c1c; background: white;
  font: 15px/1.5 system-ui, sans-serif; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #ddd; }
p { overflow-wrap: anywhere; }
small, .note, figcaption { color: #595959; }
.note, figcaption { font-size: 0.87rem; margin: 0.4rem 0; }
.missing { padding: 0.2rem 1rem; border-left: 4px solid #b8430b; background: #fdf3ec; }
.wide { overflow-x: auto; }
table { margin: 0.8rem 0; border-collapse: collapse; border-block: 2px solid; }
caption { font-weight: 600; text-align: left; white-space: nowrap; }
thead { border-bottom: 1px solid; }
th, td { padding: 0.2rem 0.7rem; text-align: left; vertical-align: top; }
tbody th { font-weight: normal; white-space: nowrap; }
tbody tr:nth-child(even) { background: #f6f6f6; }
.figures td { white-space: nowrap; font-variant-numeric: tabular-nums; }
.figures :is(th, td):not(:first-child) { text-align: right; }
.spread { display: inline-block; width: 2.5em; padding-left: 0.15em; text-align: left; }
.neighbour { display: inline-block; min-width: 12rem; padding-right: 0.6rem; }
figure { margin: 1.2rem 0; }
svg { max-width: 100%; height: auto; }
summary { cursor: pointer; }
`);

function missingSection({ missing }: Summary): Content {
  const items = missing.map((gap) => markup`<li>${gap}</li>`);
  return (
    items.length > 0 &&
    markup`<div class="missing"><p><strong>This experiment is not finished.</strong></p><ul>${items}</ul></div>`
  );
}

/** One page that needs no other file, no network and no script. */
export function reportPage(summary: Summary, drawings: Drawings): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${summary.title}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${summary.title}</h1>
${summary.description && markup`<p>${summary.description}</p>`}
${missingSection(summary)}
${resultsSection(summary)}
${significanceSection(summary)}
${publishedSection(summary)}
${learningSection(drawings)}
${shareSection(summary, drawings)}
${embeddingsSection(summary, drawings)}
${setupSection(summary)}
</body>
</html>
`.source;
}
