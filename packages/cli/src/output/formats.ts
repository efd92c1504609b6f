import { SemroleError, type OffsetUnit } from '@semrole/core';
import { CORPUS_FORMATS, formatOfName } from '@semrole/corpus-readers/writers';
import type { EventOptions, TableOptions } from '@semrole/events';

const TABLE_FORMATS = ['csv', 'tsv'] as const;
const EVENT_FORMATS = ['events', ...TABLE_FORMATS] as const;

export const OUTPUT_FORMATS = [...CORPUS_FORMATS, ...EVENT_FORMATS, 'pretty', 'html'] as const;

export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

export const ROW_KINDS = ['events', 'roles'] as const;

type EventFilters = Omit<EventOptions, 'language'>;

/** How records are to be written, as flags or a query give it. */
export interface Writing extends EventOptions, Pick<TableOptions, 'rows' | 'scheme'> {
  to: OutputFormat;
  offsets?: OffsetUnit;
}

export function isTable(format: OutputFormat): format is (typeof TABLE_FORMATS)[number] {
  return TABLE_FORMATS.some((each) => each === format);
}

export function holdsEvents(format: OutputFormat): format is (typeof EVENT_FORMATS)[number] {
  return EVENT_FORMATS.some((each) => each === format);
}

/** The format that a file's name asks for, if any. */
export function formatOfOutput(file: string = ''): OutputFormat | undefined {
  const ending = /\.(csv|tsv|html?)(?:\.gz)?$/i.exec(file)?.[1].toLowerCase();
  return ending === 'htm' ? 'html' : ((ending as OutputFormat | undefined) ?? formatOfName(file));
}

/** The other formats show no offsets, or have a unit of their own, and their writers expect UTF-16. */
export function offsetsOf({ to, offsets }: Writing): OffsetUnit | undefined {
  return to === 'jsonl' || holdsEvents(to) ? offsets : undefined;
}

export function filtersOf({ lemma, frame, upos, minConfidence, keepEmpty }: Writing): EventFilters {
  return { lemma, frame, upos, minConfidence, keepEmpty };
}

/** Refuses an option that the format would pass over in silence. */
export function checkWriting(writing: Writing): void {
  const { to, rows, scheme = 'propbank' } = writing;
  if (to === 'allennlp' && scheme !== 'propbank') {
    throw new SemroleError(
      'BAD_OPTION',
      "allennlp holds PropBank's roles alone",
      'leave out `scheme`',
    );
  }
  if (rows !== undefined && !isTable(to)) {
    throw new SemroleError('BAD_OPTION', `${to} has no rows`, 'set `to` to csv or tsv');
  }
  const isFiltered = Object.values(filtersOf(writing)).some((value) => value !== undefined);
  if (isFiltered && !holdsEvents(to)) {
    const problem = `the filters choose among events, and ${to} holds sentences`;
    throw new SemroleError('BAD_OPTION', problem, 'set `to` to events, csv or tsv');
  }
}
