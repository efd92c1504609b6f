import type { Job, OutputFormat } from '@semrole/io';

const OFFICE = 'application/vnd.openxmlformats-officedocument';
const JSON_LINES = 'application/x-ndjson';

const MEDIA_TYPES = {
  markdown: 'text/markdown',
  html: 'text/html',
  csv: 'text/csv',
  tsv: 'text/tab-separated-values',
  pdf: 'application/pdf',
  docx: `${OFFICE}.wordprocessingml.document`,
  xlsx: `${OFFICE}.spreadsheetml.sheet`,
  email: 'message/rfc822',
};

const WRITTEN_TYPES: Partial<Record<OutputFormat, string>> = {
  ...MEDIA_TYPES,
  ...{ jsonl: JSON_LINES, events: JSON_LINES, rows: JSON_LINES, allennlp: JSON_LINES },
  framenet: 'application/xml',
};

export function contentTypeOf(format: OutputFormat): string {
  const type = WRITTEN_TYPES[format] ?? 'text/plain';
  return format === 'xlsx' ? type : `${type}; charset=utf-8`;
}

export function isJsonLines(contentType: string): boolean {
  return /^application\/(x-)?(ndjson|jsonl|jsonlines)\b/i.test(contentType);
}

/** The kind of document that a body says it is. `text/plain` says nothing: `fetch` sends JSON so. */
export function readingOfType(contentType: string): Pick<Job, 'from' | 'encoding'> {
  const [type] = contentType.toLowerCase().split(/\s*;/);
  const from = Object.entries(MEDIA_TYPES).find(([, each]) => each === type)?.[0] as Job['from'];
  return { from, encoding: /;\s*charset="?([\w-]+)/i.exec(contentType)?.[1] };
}
