import { ownFields, SemroleError, stringifyJson, type SentenceRecord } from '@semrole/core';
import { checkEventOptions, createTableWriter, eventsOf, type TableOptions } from '@semrole/events';
import { filtersOf, isTable, type Writing } from './formats.js';
import type { OutputWriter } from './writers.js';

/** In characters, for one sentence. */
const MOST_REPEATED = 2 ** 26;

/** Each event or row repeats its sentence and fields, so a long record could fill the memory. */
function checkRepeats(record: SentenceRecord, mayRepeatForRoles: boolean): SentenceRecord {
  const { id, file, text, propositions = [] } = record;
  const times = mayRepeatForRoles
    ? propositions.reduce((sum, each) => sum + (each.arguments?.length || 1), 0)
    : propositions.length;
  if (times * stringifyJson([id, file, text, ownFields(record)]).length <= MOST_REPEATED)
    return record;
  throw new SemroleError(
    'LIMIT_EXCEEDED',
    `the sentence and its fields, repeated ${times} times, are over ${MOST_REPEATED / 2 ** 20} MiB`,
    'leave out its large fields, or write it as jsonl',
  );
}

function line(value: unknown): string {
  return `${stringifyJson(value)}\n`;
}

/** A failed sentence has no events, so it stands among them as its error. */
function failureLine({ file, line: number, id, text, error }: SentenceRecord): string {
  return line({ file, line: number, id, sentence: text, error });
}

export function createEventWriter(writing: Writing, tableOptions: TableOptions): OutputWriter {
  const { to, rows, scheme, language } = writing;
  const options = { ...filtersOf(writing), language };
  if (isTable(to)) {
    const table = createTableWriter({ format: to, rows, scheme, ...options, ...tableOptions });
    return {
      write: ({ record }) => table.write(checkRepeats(record, rows !== 'events')),
      end: () => table.end(),
      widen: () => table.widen(),
    };
  }
  checkEventOptions(options);
  return {
    write: ({ record, failure }) =>
      failure
        ? failureLine(record)
        : eventsOf(checkRepeats(record, false), options).map(line).join(''),
    end: () => '',
  };
}
