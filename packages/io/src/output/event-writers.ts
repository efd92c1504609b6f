import { ownFields, SemroleError, stringifyJson, type SentenceRecord } from '@semrole/core';
import {
  createTable,
  createTableWriter,
  eventsOf,
  type Row,
  type RowOptions,
  type TableWriter,
} from '@semrole/events';
import { eventOptionsOf, type Job } from '../job.js';
import type { OutputWriter, WriterOptions } from './writers.js';

/** In characters, for one sentence. */
const MOST_REPEATED = 2 ** 26;

/** Each event or row repeats its sentence and fields, so a long record could fill the memory. */
function checkRepeats(record: SentenceRecord, { to, rows }: Job): SentenceRecord {
  const { id, file, text, propositions = [] } = record;
  const times =
    to !== 'events' && rows !== 'events'
      ? propositions.reduce((sum, each) => sum + (each.arguments?.length || 1), 0)
      : propositions.length;
  if (times * stringifyJson([id, file, text, ownFields(record)]).length <= MOST_REPEATED)
    return record;
  throw new SemroleError(
    'LIMIT_EXCEEDED',
    `the sentence and its fields, repeated ${times} times, are over ${MOST_REPEATED / 2 ** 20} MiB`,
    'name the columns that you need with `keepColumns`, or write it as jsonl',
  );
}

function line(value: unknown): string {
  return `${stringifyJson(value)}\n`;
}

const rowLine = (row: Row): string => line(Object.fromEntries(row));

/** A failed sentence has no events, so it stands among them as its error. */
function errorLine({ file, line: number, id, text, error }: SentenceRecord): string {
  return line({ file, line: number, id, sentence: text, error });
}

function eventLinesWriter(job: Job): OutputWriter {
  const options = eventOptionsOf(job);
  return {
    write: ({ record, failure }) =>
      failure ? errorLine(record) : eventsOf(checkRepeats(record, job), options).map(line).join(''),
    end: () => '',
  };
}

/** The header must name every column, so the rows wait for it while another may come. */
function textTableWriter(job: Job, rows: RowOptions, options: WriterOptions): OutputWriter {
  const { byteOrderMark, mayAddColumns = () => true } = options;
  let isHeld: boolean | undefined;
  function onLateField(field: string, { file, line }: SentenceRecord): boolean {
    if (isHeld) return true;
    const problem = `the column "${field}" first shows after the table's header was written`;
    const remedy = 'give this file the ending of its format, such as .jsonl';
    throw new SemroleError('BAD_RECORD', problem, remedy, { file, line });
  }
  const format = job.to === 'tsv' ? 'tsv' : 'csv';
  let table: TableWriter | undefined;
  /** The first record shows what kind of input this is. */
  function opened(): TableWriter {
    isHeld ??= mayAddColumns();
    const lookAhead = isHeld ? undefined : 0;
    return (table ??= createTableWriter({
      ...rows,
      format,
      byteOrderMark,
      lookAhead,
      onLateField,
    }));
  }
  return {
    isHeld: () => Boolean(isHeld),
    write: ({ record }) => opened().write(checkRepeats(record, job)),
    end: () => opened().end(),
    async *finish(text) {
      const widen = opened().widen();
      for await (const piece of text) yield widen?.(piece) ?? piece;
    },
  };
}

/** Each row is an object, and the last line lists the columns in their order. */
function rowLinesWriter(job: Job, rows: RowOptions): OutputWriter {
  const table = createTable(rows);
  return {
    write: ({ record, failure }) =>
      failure ? errorLine(record) : table.rowsOf(checkRepeats(record, job)).map(rowLine).join(''),
    end: () => line(table.columns),
  };
}

async function workbookWriter(job: Job, rows: RowOptions): Promise<OutputWriter> {
  const { checkWorkbookRow, workbookOf } = await import('./workbook.js');
  const table = createTable(rows);
  let count = 0;
  let written: Row[] = [];
  return {
    isHeld: () => true,
    write({ record }) {
      written = table.rowsOf(checkRepeats(record, job));
      return written.map(rowLine).join('');
    },
    check: () => written.forEach((row) => checkWorkbookRow(row, ++count)),
    end: () => '',
    finish: (lines) => workbookOf(table.columns, count, lines),
  };
}

export async function createEventWriter(job: Job, options: WriterOptions): Promise<OutputWriter> {
  if (job.to === 'events') return eventLinesWriter(job);
  const { rows, scheme } = job;
  const rowOptions = { ...eventOptionsOf(job), rows, scheme, roleNames: options.roleNames };
  if (job.to === 'rows') return rowLinesWriter(job, rowOptions);
  if (job.to === 'xlsx') return workbookWriter(job, rowOptions);
  return textTableWriter(job, rowOptions, options);
}
