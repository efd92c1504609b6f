import type { SentenceRecord } from '@semrole/core';
import { HTML_KEY } from './key.js';
import { Markup, markup } from './markup.js';
import { PICKER, PICKER_SCRIPT, PICKER_STYLES } from './participant-picker.js';
import { renderHtml } from './sentence.js';
import { STYLESHEET } from './stylesheet.js';

const PAGE_STYLES = `
:root { color-scheme: light dark; }
[hidden] { display: none !important; }
body {
  max-width: 62rem; margin: 0 auto; padding: 1rem clamp(0.5rem, 3vw, 1.5rem);
  background: var(--semrole-page); color: var(--semrole-ink); font: 1rem/1.5 system-ui, sans-serif;
}
h1 { margin: 0.5rem 0 1rem; font-size: 1.5rem; overflow-wrap: anywhere; }
:focus-visible { outline: 2px solid var(--semrole-accent); outline-offset: 2px; }
`;

/** A page's head is written before anyone knows whether a sentence will follow. */
const EMPTY_STYLES = `
main:not(:has(article)) > .semrole-key, main:has(article) > .empty { display: none; }
`;

export const PAGE_END = '</main>\n</body>\n</html>\n';

/** Opens a page that loads nothing from anywhere. */
export function openPage(title: string, extraStyles = ''): Markup {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(STYLESHEET)}</style>
<style>${new Markup(PAGE_STYLES + extraStyles)}</style>
</head>
<body>
<main>
<h1>${title}</h1>
`;
}

/** To stream a page, write this, then `renderHtml` of each sentence, then `htmlPageTail()`. */
export function htmlPageHead(options: string | { title?: string } = {}): string {
  const { title = 'Semantic roles' } = typeof options === 'string' ? { title: options } : options;
  return openPage(title, EMPTY_STYLES + PICKER_STYLES).source + HTML_KEY + PICKER;
}

/** Closes the page that `htmlPageHead` opened. */
export function htmlPageTail(): string {
  const empty = '<p class="empty">The input has no text to label.</p>';
  return `${empty}\n<script>${PICKER_SCRIPT}</script>\n${PAGE_END}`;
}

/** A self-contained page of sentences. */
export function renderHtmlPage(records: readonly SentenceRecord[], title?: string): string {
  return htmlPageHead({ title }) + records.map(renderHtml).join('') + htmlPageTail();
}
