export type { EventRole, SentenceEvent } from './event.js';
export { eventsOf } from './events.js';
export { checkEventOptions, type EventOptions } from './options.js';
export type { TableOptions } from './table/options.js';
export { createTableWriter, type TableWriter } from './table/writer.js';
