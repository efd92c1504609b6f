import type { LocatedRecord, SentenceRecord } from '@semrole/core';
import { parseCorpus, type ParseOptions } from '@semrole/corpus-readers';

/** Lines whose cells are parted by tabs, from lines that part them by single spaces. */
export function tabbed(...lines: string[]): string {
  const rows = lines.map((line) => (line.startsWith('#') ? line : line.replaceAll(' ', '\t')));
  return `${rows.join('\n')}\n`;
}

export function wellFormed(located: readonly LocatedRecord[]): SentenceRecord[] {
  return located.map(({ record, failure }) => {
    if (failure) throw failure;
    return record;
  });
}

export function read(content: string, options?: ParseOptions): SentenceRecord[] {
  return wellFormed(parseCorpus(content, options));
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export function words({ tokens = [] }: SentenceRecord): string[] {
  return tokens.map(({ text }) => text);
}

/** One line a proposition: `sell.01@1 V:1-2 ARG0:0-1`, with the arguments sorted. */
export function roles({ propositions = [] }: SentenceRecord): string[] {
  return propositions.map(({ frame = '?', predicate, arguments: items = [] }) =>
    [
      `${frame}@${predicate.token}`,
      ...predicate.spans.map((span) => `V:${span.join('-')}`),
      ...items.map(({ role, span }) => `${role}:${span.join('-')}`).sort(),
    ].join(' '),
  );
}
