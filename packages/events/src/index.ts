export { FACTUALITIES, type Factuality } from '@semrole/lang-en';
export type { EventRole, SentenceEvent } from './event.js';
export { eventsByProposition, eventsOf } from './events.js';
export { checkEventOptions } from './option-rules.js';
export type { EventOptions } from './options.js';
export { factualityInWords } from './plain-words.js';
export type { RowOptions, TableOptions } from './table/options.js';
export { createTable, tableOf, type Cell, type Row, type Table } from './table/table.js';
export { createTableWriter, type TableWriter } from './table/writer.js';
