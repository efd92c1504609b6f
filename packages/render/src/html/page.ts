import type { SentenceRecord } from '@semrole/core';
import { HTML_KEY } from './key.js';
import { Markup, markup } from './markup.js';
import { renderHtml } from './sentence.js';
import { STYLESHEET } from './stylesheet.js';

const PAGE_STYLES = `
:root { color-scheme: light dark; }
body {
  max-width: 62rem; margin: 0 auto; padding: 1rem clamp(0.5rem, 3vw, 1.5rem);
  background: var(--semrole-page); color: var(--semrole-ink); font: 1rem/1.5 system-ui, sans-serif;
}
h1 { margin: 0.5rem 0 1rem; font-size: 1.5rem; overflow-wrap: anywhere; }
:focus-visible { outline: 2px solid var(--semrole-accent); outline-offset: 2px; }
`;

/** Opens a page that loads nothing from anywhere. */
export function openPage(title: string, extraStyles = ''): Markup {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(STYLESHEET + PAGE_STYLES + extraStyles)}</style>
</head>
<body>
<main>
<h1>${title}</h1>
`;
}

/** To stream a page, write this, then `renderHtml` of each sentence, then `htmlPageTail()`. */
export function htmlPageHead(options: string | { title?: string } = {}): string {
  const { title = 'Semantic roles' } = typeof options === 'string' ? { title: options } : options;
  return openPage(title).source + HTML_KEY;
}

export function htmlPageTail(): string {
  return '</main>\n</body>\n</html>\n';
}

/** A self-contained page of sentences. */
export function renderHtmlPage(records: readonly SentenceRecord[], title?: string): string {
  return htmlPageHead({ title }) + records.map(renderHtml).join('') + htmlPageTail();
}
