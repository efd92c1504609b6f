import { CORPUS_FORMATS, formatOfName } from '@semrole/corpus-readers/writers';

const TABLE_FORMATS = ['csv', 'tsv', 'xlsx', 'rows'] as const;
const EVENT_FORMATS = ['events', ...TABLE_FORMATS] as const;
const VIEWS = ['pretty', 'html'] as const;

/** Every format that is written. `rows` is a table as JSON Lines, whose cells keep their types. */
export const OUTPUT_FORMATS = [...CORPUS_FORMATS, ...EVENT_FORMATS, ...VIEWS] as const;

/** One of {@link OUTPUT_FORMATS}. */
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** Whether the format has rows and columns. */
export function isTable(format: OutputFormat): format is (typeof TABLE_FORMATS)[number] {
  return TABLE_FORMATS.some((each) => each === format);
}

export function holdsEvents(format: OutputFormat): format is (typeof EVENT_FORMATS)[number] {
  return EVENT_FORMATS.some((each) => each === format);
}

/** Whether the output has one entry for each record of the input, in step with it. */
export function holdsRecords(format: OutputFormat): boolean {
  return CORPUS_FORMATS.some((each) => each === format);
}

/** Whether a sentence that failed has a line of its own, with `error`. */
export function holdsFailures(format: OutputFormat): boolean {
  return ['jsonl', 'allennlp', 'events', 'rows'].includes(format);
}

/** The format that a file's name asks for, if any. */
export function formatOfOutput(file: string = ''): OutputFormat | undefined {
  const ending = /\.(csv|tsv|xlsx|html?)(?:\.gz)?$/i.exec(file)?.[1].toLowerCase();
  return ending === 'htm' ? 'html' : ((ending as OutputFormat | undefined) ?? formatOfName(file));
}
