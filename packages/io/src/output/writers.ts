import { stringifyJson, type LocatedRecord } from '@semrole/core';
import { createWriter } from '@semrole/corpus-readers/writers';
import { renderTerminal, type TerminalOptions } from '@semrole/render/terminal';
import type { Job } from '../job.js';
import { holdsEvents } from './formats.js';

/** A record from a worker comes as JSON, and is parsed only if `record` is read. */
export type Labelled = LocatedRecord & { json?: string };

/** Turns records into text, one at a time. */
export interface OutputWriter {
  /** What must come before the first record. */
  head?: string;
  /** A record that is too long for it fails alone. */
  write(labelled: Labelled): string;
  /** Throws if, with the record that was just written, the whole output is past a limit. */
  check?(): void;
  end(): string;
  /** Whether the text must wait until all of it is there, and then pass through `finish`. */
  isHeld?(): boolean;
  finish?(text: AsyncIterable<string>): AsyncIterable<string | Uint8Array>;
}

/** What a writer may need beyond its job. */
export interface WriterOptions {
  /** Of an HTML page. */
  title?: string;
  terminal?: TerminalOptions;
  /** Whether a table opens with one, as Excel needs. True by default. */
  byteOrderMark?: boolean;
  /** The model's roles, if they are to be a table's columns. */
  roleNames?: readonly string[];
  /** Unless this says no, a table is held back until the input ends. */
  mayAddColumns?: () => boolean;
  /** Told once of each kind of thing that the format must leave out. */
  onLoss?: (what: string) => void;
}

const NOTHING = (): string => '';

/** A record as one line of JSON, without its line break. */
export function jsonOf(labelled: Labelled): string {
  return labelled.json ?? stringifyJson(labelled.record);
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
export async function createOutputWriter(job: Job, options: WriterOptions): Promise<OutputWriter> {
  const { to } = job;
  if (to === 'jsonl') return { write: (each) => `${jsonOf(each)}\n`, end: NOTHING };
  if (to === 'html') return htmlWriter(options.title);
  if (to === 'pretty') return prettyWriter(options.terminal);
  if (holdsEvents(to)) return (await import('./event-writers.js')).createEventWriter(job, options);
  const corpus = createWriter(to, options);
  return { write: ({ record }) => corpus.write(record), end: () => corpus.end() };
}
