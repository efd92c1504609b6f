import type { AnnotatedText, MarkedMention } from './annotated.js';

const CLINGS_TO_LAST = /^(?:[.,;:!?)\]”’]|n['’]t|['’](?:s|d|ll|m|re|ve))$/i;
const CLINGS_TO_NEXT = /^[([“‘]$/;

/** One of LitBank's CoNLL files, with its words joined as a printer would. */
export function parseLitBank(name: string, conll: string): AnnotatedText {
  const mentions: MarkedMention[] = [];
  const starts = new Map<string, number[]>();
  let [text, isGlued, isQuoting] = ['', true, false];
  for (const line of conll.split(/\r?\n/)) {
    const fields = line.split('\t');
    if (fields.length < 5) continue;
    const word = fields[3];
    if (word === '"') isQuoting = !isQuoting;
    const clings = word === '"' ? !isQuoting : CLINGS_TO_LAST.test(word);
    const start = text.length + Number(!isGlued && !clings);
    text = text.padEnd(start) + word;
    isGlued = word === '"' ? isQuoting : CLINGS_TO_NEXT.test(word);
    for (const [, opens, chain, closes] of fields[fields.length - 1].matchAll(/(\(?)(\d+)(\)?)/g)) {
      if (opens) starts.set(chain, [...(starts.get(chain) ?? []), start]);
      if (closes)
        mentions.push({ start: starts.get(chain)?.pop() ?? start, end: text.length, chain });
    }
  }
  return { name, corpus: 'litbank', text, mentions };
}
