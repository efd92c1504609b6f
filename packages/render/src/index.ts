export { escapeHtml, escapeTerminal } from './escape.js';
export {
  renderErrorReport,
  type ErrorCase,
  type ErrorStage,
  type ReportSummary,
  type RoleError,
} from './html/error-report.js';
export { htmlPageHead, htmlPageTail, renderHtmlPage } from './html/page.js';
export { renderHtml } from './html/sentence.js';
export { STYLESHEET } from './html/stylesheet.js';
export { renderTerminal, type TerminalOptions } from './terminal.js';
