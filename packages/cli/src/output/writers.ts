import { stringifyJson, type LocatedRecord } from '@semrole/core';
import { createWriter } from '@semrole/corpus-readers/writers';
import type { TableOptions, TableWriter } from '@semrole/events';
import { renderTerminal, type TerminalOptions } from '@semrole/render/terminal';
import { holdsEvents, type Writing } from './formats.js';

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
  const { to } = writing;
  if (to === 'jsonl') {
    return { write: (each) => `${jsonOf(each)}\n`, end: NOTHING };
  }
  if (holdsEvents(to))
    return (await import('./event-writers.js')).createEventWriter(writing, tableOptions);
  if (to === 'html') return htmlWriter(title);
  if (to === 'pretty') return prettyWriter(terminal);
  const corpus = createWriter(to, { onLoss });
  return { write: ({ record }) => corpus.write(record), end: () => corpus.end() };
}
