import {
  baseRole,
  ExactNumber,
  failureOf,
  ownFields,
  stringifyJson,
  type Proposition,
  type SentenceRecord,
} from '@semrole/core';
import { describeEvents } from '../events.js';
import { checkRowOptions } from '../option-rules.js';
import { freeName } from '../own-names.js';
import { EVENT_LAYOUT, eventRow, ROLE_LAYOUT, roleRows } from './layouts.js';
import type { RowOptions } from './options.js';

/** A value as it is, with no guard for spreadsheets. A user's list or object is its JSON. */
export type Cell = string | number | boolean | ExactNumber;

/** The cells of a row by column. An empty cell is absent. */
export type Row = ReadonlyMap<string, Cell>;

/** Turns records into rows, and learns the columns as it goes. */
export interface Table {
  /** In order, for all the records so far. A column never changes its name. */
  readonly columns: string[];
  rowsOf(record: SentenceRecord): Row[];
}

const PROPBANK_ROLE = /^ARG(?:[0-9AM]$|.-)/;
const EVENT_LAYOUT_COLUMNS = Object.values(EVENT_LAYOUT).flat();

function rowOf(cells: readonly (readonly [string, unknown])[]): Row {
  const row = new Map<string, Cell>();
  for (const [column, value] of cells) {
    if (value === undefined || value === null) continue;
    const isNested = typeof value === 'object' && !(value instanceof ExactNumber);
    row.set(column, isNested ? stringifyJson(value) : (value as Cell));
  }
  return row;
}

export class EventTable implements Table {
  private layout?: 'events' | 'roles';
  /** The column of each of a model's own roles, and of each of the user's fields. */
  private readonly roleColumns = new Map<string, string>();
  private readonly fieldColumns = new Map<string, string>();
  private hasUsualRoles = false;
  private hasFailures = false;

  constructor(private readonly options: RowOptions) {
    const { rows, scheme, roleNames } = options;
    const isFrameNet = scheme === 'framenet' && !roleNames;
    if (rows ?? scheme ?? roleNames) this.layout = rows ?? (isFrameNet ? 'roles' : 'events');
    this.hasUsualRoles = roleNames?.some((role) => PROPBANK_ROLE.test(role)) ?? false;
    for (const role of roleNames ?? []) this.admitRole(role);
  }

  get columns(): string[] {
    return [
      ...this.ourColumns(),
      ...this.fieldColumns.values(),
      ...(this.hasFailures ? ['error'] : []),
    ];
  }

  rowsOf(record: SentenceRecord): Row[] {
    this.admitRoles(record.propositions ?? []);
    const own = Object.entries(ownFields(record)).map(
      ([field, value]) => [this.columnOfField(field), value] as const,
    );
    const failure = this.options.failures ? failureOf(record) : undefined;
    if (failure) {
      const { file, line, id, text: sentence, sourceContext } = record;
      const place = { file, line, page: sourceContext?.page, id, sentence };
      this.hasFailures = true;
      return [rowOf([...Object.entries(place), ...own, ['error', failure.message]])];
    }
    return describeEvents(record, this.options)
      .flatMap((event) =>
        this.layout === 'roles' ? roleRows(event) : [eventRow(event, this.roleColumns)],
      )
      .map((cells) => rowOf([...cells, ...own]));
  }

  private ourColumns(): string[] {
    if (this.layout === 'roles') return ROLE_LAYOUT;
    const { before, roles, after } = EVENT_LAYOUT;
    const own = [...this.roleColumns.values()].sort();
    return [...before, ...own, ...(this.hasUsualRoles || own.length === 0 ? roles : []), ...after];
  }

  private admitRoles(propositions: readonly Proposition[]): void {
    if (propositions.length === 0) return;
    this.layout ??= propositions.every(({ scheme }) => scheme === 'framenet') ? 'roles' : 'events';
    for (const { scheme, arguments: roles = [] } of propositions) {
      if (scheme !== 'framenet') for (const { role } of roles) this.admitRole(role);
      else this.hasUsualRoles ||= roles.some(({ role }) => !this.roleColumns.has(baseRole(role)));
    }
  }

  private admitRole(name: string): void {
    const role = baseRole(baseRole(name));
    if (PROPBANK_ROLE.test(role)) this.hasUsualRoles = true;
    else if (!this.roleColumns.has(role)) {
      const { before, after } = EVENT_LAYOUT;
      const ours = this.hasUsualRoles ? EVENT_LAYOUT_COLUMNS : [...before, ...after];
      this.roleColumns.set(role, this.freeColumn(role, 'role_', ours));
    }
  }

  private columnOfField(field: string): string {
    let column = this.fieldColumns.get(field);
    if (column === undefined) {
      const layouts = { events: EVENT_LAYOUT_COLUMNS, roles: ROLE_LAYOUT };
      const ours = this.layout ? layouts[this.layout] : Object.values(layouts).flat();
      column = this.freeColumn(field, 'input_', ours);
      this.fieldColumns.set(field, column);
    }
    return column;
  }

  /** No name is empty, and none differs only in case, as SQLite refuses those. */
  private freeColumn(name: string, prefix: string, ours: readonly string[]): string {
    const names = ['', ...ours, ...this.roleColumns.values(), ...this.fieldColumns.values()];
    if (this.options.failures) names.push('error');
    const taken = new Set(names.map((column) => column.toLowerCase()));
    return freeName(name, (free) => taken.has(free.toLowerCase()), prefix);
  }
}

/** A table of typed cells that takes one record at a time, for output that streams. */
export function createTable(options: RowOptions = {}): Table {
  checkRowOptions(options);
  return new EventTable(options);
}

/** The whole table of some records: its columns, and rows of typed cells with null for an empty one. */
export function tableOf(
  records: Iterable<SentenceRecord>,
  options: RowOptions = {},
): { columns: string[]; rows: (Cell | null)[][] } {
  const table = createTable(options);
  const rows = [...records].flatMap((record) => table.rowsOf(record));
  const { columns } = table;
  return { columns, rows: rows.map((row) => columns.map((column) => row.get(column) ?? null)) };
}
