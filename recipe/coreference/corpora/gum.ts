import type { AnnotatedText, MarkedMention } from './annotated.js';

interface Word {
  start: number;
  end: number;
  isNoun: boolean;
  /** From 0 in its sentence, and -1 for the root. */
  head: number;
  entities: string;
}

/** A sentence's words, placed in a text in which the sentence starts at `offset`. */
function wordsOf(lines: readonly string[], sentence: string, offset: number): Word[] {
  let cursor = 0;
  return lines
    .filter((line) => /^\d+\t/.test(line))
    .map((line) => {
      const [, form, , upos, , , head, , , misc] = line.split('\t');
      const found = sentence.indexOf(form, cursor);
      const start = found < 0 ? cursor : found;
      cursor = found < 0 ? cursor : found + form.length;
      return {
        start: offset + start,
        end: offset + cursor,
        isNoun: upos === 'NOUN' || upos === 'PROPN',
        head: Number(head) - 1,
        entities: /Entity=([^|]+)/.exec(misc)?.[1] ?? '',
      };
    });
}

/** `(12-person-...` opens a mention of chain 12, and `)` closes the innermost one. */
function mentionsOf(words: readonly Word[]): MarkedMention[] {
  const mentions: MarkedMention[] = [];
  const open: { first: number; chain: string; kind: string }[] = [];
  words.forEach(({ entities, end }, last) => {
    for (const [piece] of entities.matchAll(/\([^()]+\)?|[^()]+\)/g)) {
      const [chain, kind] = piece.slice(1).split('-');
      if (piece.startsWith('(')) open.push({ first: last, chain, kind });
      const closed = piece.endsWith(')') && open.pop();
      if (!closed) continue;
      const { first, ...entity } = closed;
      const inside = words.slice(first, last + 1);
      const top = inside.find(({ head }) => head < first || head > last) ?? words[last];
      mentions.push({
        start: inside[0].start,
        end,
        head: top.start,
        isNoun: top.isNoun,
        ...entity,
      });
    }
  });
  return mentions;
}

/** One of GUM's CoNLL-U documents as raw text, with a blank line between its paragraphs. */
export function parseGum(name: string, conllu: string): AnnotatedText {
  let text = '';
  const mentions: MarkedMention[] = [];
  for (const block of conllu.trim().split(/\r?\n\r?\n/)) {
    const sentence = /^# text = (.*)$/m.exec(block)?.[1] ?? '';
    if (text) text += /^# newpar/m.test(block) ? '\n\n' : ' ';
    mentions.push(...mentionsOf(wordsOf(block.split(/\r?\n/), sentence, text.length)));
    text += sentence;
  }
  return { name, corpus: 'gum', text, mentions };
}
