import { Markup, markup, type Content } from '@semrole/render';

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
  return markup`<div class="wide"><table class="${kind}">${caption && markup`<caption>${caption}</caption>`}
<thead><tr>${names}</tr></thead><tbody>\n${lines}</tbody></table></div>\n`;
}

export function figure(svg: string | undefined, caption: Content): Content {
  return (
    svg !== undefined &&
    markup`<figure>${new Markup(svg)}<figcaption>${caption}</figcaption></figure>\n`
  );
}

export function note(text: Content): Markup {
  return markup`<p class="note">${text}</p>\n`;
}
