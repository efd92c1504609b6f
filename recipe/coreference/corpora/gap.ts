import type { AnnotatedText, MarkedMention } from './annotated.js';

/** GAP's passages in which the pronoun is one of the two names. Its chain is `pronoun`. */
export function parseGap(tsv: string): AnnotatedText[] {
  const rows = tsv.trim().split(/\r?\n/).slice(1);
  return rows.flatMap((row): AnnotatedText[] => {
    const [name, text, ...fields] = row.split('\t');
    const mention = (at: number, chain: string): MarkedMention => {
      const start = Number(fields[at + 1]);
      return { start, end: start + fields[at].length, chain };
    };
    if (fields[4] === fields[7]) return [];
    const names = [2, 5].map((at) => mention(at, fields[at + 2] === 'TRUE' ? 'pronoun' : 'other'));
    return [{ name, corpus: 'gap', text, mentions: [mention(0, 'pronoun'), ...names] }];
  });
}
