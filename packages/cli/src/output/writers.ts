import { stringifyJson, type LocatedRecord, type SentenceRecord } from '@semrole/core';
import { createWriter } from '@semrole/corpus-readers/writers';
import type { TableOptions, TableWriter } from '@semrole/events';
import { renderTerminal, type TerminalOptions } from '@semrole/render/terminal';
import { filtersOf, isTable, type Writing } from './formats.js';

/** A record from a worker comes as JSON, and is parsed only if `record` is read. */
export type Labelled = LocatedRecord & { json?: string };

export interface OutputWriter extends Partial<Pick<TableWriter, 'widen'>> {
  /** What must come before the first record. */
  head?: string;
  write(labelled: Labelled): string;
  end(): string;
}

export interface WriterOptions extends Pick<
  TableOptions,
  'onLateField' | 'byteOrderMark' | 'lookAhead'
> {
  /** Of an HTML page. */
  title?: string;
  terminal?: TerminalOptions;
  /** Told once of each kind of thing that the format must leave out. */
  onLoss?: (what: string) => void;
}

const NOTHING = (): string => '';

function line(value: unknown): string {
  return `${stringifyJson(value)}\n`;
}

export function jsonOf(labelled: Labelled): string {
  return labelled.json ?? stringifyJson(labelled.record);
}

export function jsonArrayWriter(itemOf: (labelled: Labelled) => string): OutputWriter {
  let written = 0;
  return {
    head: '[',
    write(labelled) {
      const item = itemOf(labelled);
      return written++ > 0 ? `,${item}` : item;
    },
    end: () => ']\n',
  };
}

/** A failed sentence has no events, so it stands among them as its error. */
function failureLine({ file, line: number, id, text, error }: SentenceRecord): string {
  return line({ file, line: number, id, sentence: text, error });
}

async function eventWriter(writing: Writing): Promise<OutputWriter> {
  const { checkEventOptions, eventsOf } = await import('@semrole/events');
  const filters = filtersOf(writing);
  checkEventOptions(filters);
  return {
    write: ({ record, failure }) =>
      failure ? failureLine(record) : eventsOf(record, filters).map(line).join(''),
    end: NOTHING,
  };
}

async function tableWriter(options: TableOptions): Promise<OutputWriter> {
  const table = (await import('@semrole/events')).createTableWriter(options);
  return {
    write: ({ record }) => table.write(record),
    end: () => table.end(),
    widen: () => table.widen(),
  };
}

async function htmlWriter(title?: string): Promise<OutputWriter> {
  const { htmlPageHead, htmlPageTail, renderHtml } = await import('@semrole/render');
  return {
    head: htmlPageHead({ title }),
    write: ({ record }) => renderHtml(record),
    end: htmlPageTail,
  };
}

function prettyWriter(terminal?: TerminalOptions): OutputWriter {
  let written = 0;
  return {
    write: ({ record }) => (written++ > 0 ? '\n' : '') + renderTerminal(record, terminal),
    end: NOTHING,
  };
}

/** Only the code of the format that is asked for is loaded. */
export async function createOutputWriter(
  writing: Writing,
  { title, terminal, onLoss, ...tableOptions }: WriterOptions = {},
): Promise<OutputWriter> {
  const { to, rows, scheme } = writing;
  if (to === 'jsonl') {
    return { write: (each) => `${jsonOf(each)}\n`, end: NOTHING };
  }
  if (to === 'events') return eventWriter(writing);
  if (isTable(to)) {
    return tableWriter({ format: to, rows, scheme, ...filtersOf(writing), ...tableOptions });
  }
  if (to === 'html') return htmlWriter(title);
  if (to === 'pretty') return prettyWriter(terminal);
  const corpus = createWriter(to, { onLoss });
  return { write: ({ record }) => corpus.write(record), end: () => corpus.end() };
}
