export { escapeTerminal } from '../escape.js';
export { renderTerminal, type TerminalOptions } from './sentence.js';
export { facts, sections, table } from './table.js';
export { counted, duration, grouped, megabytes, placeOf } from './wording.js';
