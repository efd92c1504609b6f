import { createTableWriter } from '@semrole/events';
import type { Sentence } from '@semrole/pipeline';
import { markup } from '@semrole/render';
import Papa from 'papaparse';

/** What `semrole label --to csv` writes. */
export function eventsCsv(sentences: readonly Sentence[]): string {
  const schemes = new Set(
    sentences.flatMap(({ propositions = [] }) => propositions.map(({ scheme }) => scheme)),
  );
  const rows = schemes.has('framenet') && schemes.size === 1 ? 'roles' : 'events';
  const writer = createTableWriter({ rows, lookAhead: Infinity });
  return sentences.map((sentence) => writer.write(sentence)).join('') + writer.end();
}

/** The same table as HTML, without its empty columns, and with each sentence once above its rows. */
export function eventsTable(sentences: readonly Sentence[]): string {
  const parsed = Papa.parse<string[]>(eventsCsv(sentences), {
    delimiter: ',',
    skipEmptyLines: true,
  });
  const [header, ...rows] = parsed.data;
  if (rows.length === 0) return sentences.length > 0 ? '<p>No events.</p>' : '';
  const sentence = header.indexOf('sentence');
  const columns = [...header.keys()].filter(
    (column) => column !== sentence && rows.some((row) => row[column] !== ''),
  );
  const heads = columns.map((column) => markup`<th scope="col">${header[column]}</th>`);
  const lines = rows.map((row, index) => {
    const heading =
      row[sentence] !== rows[index - 1]?.[sentence] &&
      markup`<tr class="sentence"><td colspan="${columns.length}"><div dir="auto">${row[sentence]}</div></td></tr>`;
    const cells = columns.map((column) => markup`<td><div dir="auto">${row[column]}</div></td>`);
    return markup`${heading}<tr>${cells}</tr>`;
  });
  return markup`<table><thead><tr>${heads}</tr></thead><tbody>${lines}</tbody></table>`.source;
}
