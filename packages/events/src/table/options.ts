import type { Scheme, SentenceRecord } from '@semrole/core';
import type { EventOptions } from '../options.js';

/** The filters, and what decides a table's columns. */
export interface RowOptions extends EventOptions {
  /** One row an event, or one a role. By default `roles` if the labels are FrameNet's alone. */
  rows?: 'events' | 'roles';
  /** What the records were labelled in. By default the first labelled record tells. */
  scheme?: Scheme | 'both';
  /** The roles of the model. Those that are not PropBank's get a column each, used or not. */
  roleNames?: readonly string[];
  /** Gives a record that could not be labelled one row, with the cause in a last column, `error`. */
  failures?: boolean;
}

/** How a table is written as text. */
export interface TableOptions extends RowOptions {
  /** `csv` by default. */
  format?: 'csv' | 'tsv';
  /** Opens with a byte order mark, without which Excel misreads UTF-8. True by default. */
  byteOrderMark?: boolean;
  /** How many characters of rows wait for the header, which names every field seen by then. */
  lookAhead?: number;
  /**
   * Told of each field that first shows after the header is written. If it returns true, the field
   * gets a column and the table needs `widen`; else it is left out. Without it, such a field throws.
   */
  onLateField?: (field: string, record: SentenceRecord) => unknown;
}
