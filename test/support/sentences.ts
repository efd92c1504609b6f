import { parseRecord, type Proposition, type Sentence } from '@semrole/core';

/**
 * Builds a parsed sentence from `word/XPOS/head/deprel[/lemma[/UPOS]]` items. Heads count from 0,
 * and the root's is `-`: `parsed('Ada/NNP/1/nsubj slept/VBD/-/root/sleep')`.
 */
export function parsed(description: string, ...propositions: Proposition[]): Sentence {
  const tokens = description
    .trim()
    .split(/\s+/)
    .map((item) => {
      const [text, xpos, head, deprel, lemma = text.toLowerCase(), upos] = item.split('/');
      return { text, lemma, upos, xpos, head: head === '-' ? null : Number(head), deprel };
    });
  return parseRecord({ tokens, ...(propositions.length > 0 && { propositions }) });
}

/** Builds a proposition from `ROLE:start-end` items: `proposition('sleep.01', 1, 'ARG0:0-1')`. */
export function proposition(frame: string, token: number, description = ''): Proposition {
  return {
    scheme: frame.includes('.') ? 'propbank' : 'framenet',
    frame,
    predicate: { token, spans: [[token, token + 1]] },
    arguments: [...description.matchAll(/(\S+):(\d+)-(\d+)/g)].map(([, role, start, end]) => ({
      role,
      span: [Number(start), Number(end)],
    })),
  };
}
