export { escapeHtml } from './escape.js';
export {
  renderErrorReport,
  type ErrorCase,
  type ErrorStage,
  type ReportSummary,
  type RoleError,
} from './html/error-report.js';
export { Markup, markup, type Content } from './html/markup.js';
export { htmlPageHead, htmlPageTail, renderHtmlPage } from './html/page.js';
export { renderHtml } from './html/sentence.js';
export { STYLESHEET } from './html/stylesheet.js';
export * from './terminal/index.js';
