import { Markup, markup, type Content } from '@semrole/render';
import type { Drawings } from '../figures/draw.js';
import type { Summary } from '../summary.js';
import { embeddingsSection, learningSection, shareSection } from './figures.js';
import { publishedSection, resultsSection, significanceSection } from './results.js';
import { setupSection } from './setup.js';
import { stylesFor } from './styles.js';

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
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${summary.title}</title>
<style>${new Markup(stylesFor(drawings))}</style>
</head>
<body>
<main>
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
</main>
</body>
</html>
`.source;
}
