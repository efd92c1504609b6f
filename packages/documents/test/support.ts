import { readFileSync } from 'node:fs';
import type { LocatedRecord } from '@semrole/core';
import {
  streamDocument,
  type DocumentContent,
  type DocumentFormat,
  type DocumentOptions,
} from '@semrole/documents';

export async function read(
  content: DocumentContent,
  format: DocumentFormat | undefined,
  options: Partial<DocumentOptions> = {},
) {
  const all: LocatedRecord[] = [];
  for await (const located of streamDocument(content, { format, ...options })) all.push(located);
  return all;
}

export const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

export async function texts(content: DocumentContent, format: DocumentFormat) {
  return (await read(content, format)).map(({ record }) => record.text);
}

/** The characters of the prose that the rule of `sourceMap` does not find in the source, on their line. */
export function misplaced(source: string, records: LocatedRecord[]): string {
  const lines = [1];
  for (let index = 0; index < source.length; index++) {
    const isBreak =
      source[index] === '\n' || (source[index] === '\r' && source[index + 1] !== '\n');
    lines.push(lines[index] + Number(isBreak));
  }
  let wrong = '';
  for (const { record, location } of records) {
    const anchors = [
      [0, record.offset, location.line],
      ...(Reflect.get(record, 'sourceMap') ?? []),
    ];
    record.text.split('').forEach((character, index) => {
      const [start, offset, line] = anchors.findLast(([from]) => from <= index);
      const place = offset + index - start;
      const isThere = [character, character.normalize('NFKC'), '&'].includes(source[place]);
      if (character !== ' ' && !(isThere && lines[place] === line)) wrong += character;
    });
  }
  return wrong;
}
