export { escapeHtml } from './escape.js';
export type { ErrorCase, ErrorStage, RoleError } from './html/error-report/case.js';
export { renderErrorReport, type ReportSummary } from './html/error-report/page.js';
export { HTML_KEY } from './html/key.js';
export { Markup, markup, type Content } from './html/markup.js';
export { htmlPageHead, htmlPageTail, renderHtmlPage } from './html/page.js';
export { renderHtml } from './html/sentence.js';
export { STYLESHEET } from './html/stylesheet.js';
export * from './terminal/index.js';
