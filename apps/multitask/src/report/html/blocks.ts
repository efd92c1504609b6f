import { Markup, markup, type Content } from '@semrole/render';
import type { Drawing } from '../figures/draw.js';

/** The first cell of each row heads it. `kind` is `words` where the cells are not figures. */
export function table(
  caption: Content,
  header: Content[],
  rows: Content[][],
  kind: 'figures' | 'words' = 'figures',
): Markup {
  const lines = rows.map(
    ([name, ...cells]) =>
      markup`<tr><th scope="row">${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`,
  );
  const names = header.map((name) => markup`<th scope="col">${name}</th>`);
  return markup`<div class="wide" tabindex="0"><table class="${kind}">${caption && markup`<caption>${caption}</caption>`}
<thead><tr>${names}</tr></thead><tbody>\n${lines}</tbody></table></div>\n`;
}

/** A figure is never shrunk, since its text would be too. A phone gets its narrow form. */
export function figure(drawing: Drawing | undefined, caption: Content): Content {
  if (!drawing) return undefined;
  const { svg, narrow } = drawing;
  const forms = markup`<div class="for-wide">${new Markup(svg)}</div><div class="for-narrow">${new Markup(narrow)}</div>`;
  return markup`<figure><div class="wide" tabindex="0">${forms}</div><figcaption>${caption}</figcaption></figure>\n`;
}

export function note(text: Content): Markup {
  return markup`<p class="note">${text}</p>\n`;
}
