export { escapeTerminal } from '../escape.js';
export { renderTerminal, type TerminalOptions } from './sentence.js';
