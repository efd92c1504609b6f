import { parseRecord, type Sentence } from '@semrole/core';
import { parsed, proposition } from '../../../test/support/sentences.js';
import type { ErrorCase } from '../src/index.js';

export const sale = parsed(
  'Ada/NNP/1/nsubj sold/VBD/-/root Bob/NNP/1/iobj a/DT/4/det loom/NN/1/obj today/NN/1/obl:tmod',
  {
    ...proposition('sell.01', 1),
    arguments: [
      { role: 'ARG0', span: [0, 1], gloss: 'agent', confidence: 0.9991 },
      { role: 'ARG1', span: [3, 5], gloss: 'theme', confidence: 0.97 },
      { role: 'ARG2', span: [2, 3], gloss: 'goal', confidence: 0.08 },
      { role: 'ARGM-TMP', span: [5, 6], gloss: 'time', confidence: 1 },
    ],
    alternatives: [
      { probability: 0.004, arguments: [{ role: 'ARG1', span: [2, 5] }] },
      { probability: 0.001, arguments: [] },
    ],
  },
);

/** An argument that covers its own target, and one that overlaps another. */
export const theft = parseRecord({
  tokens: ['The', 'bicycle', 'thief', 'fled'],
  propositions: [proposition('Theft', 2, 'Perpetrator:0-3 Goods:1-2')],
});

/** Two schemes on one verb, a second verb, and an auxiliary without arguments. */
export const departure = parseRecord({
  id: 'd1',
  file: 'notes.txt',
  line: 4,
  text: 'Omar has  left to fish, quietly.',
  tokens: ['Omar', 'has', 'left', 'to', 'fish', ',', 'quietly', '.'],
  propositions: [
    proposition('have.01', 1),
    { ...proposition('leave.11', 2, 'ARG0:0-1'), meaning: 'depart', confidence: 0.93 },
    proposition('fish.01', 4, 'ARG0:0-1'),
    {
      ...proposition('Departing', 2),
      meaning: 'A Theme moves away from a Source.',
      arguments: [
        { role: 'Theme', span: [0, 1], core: true },
        { role: 'Manner', span: [6, 7], core: false },
      ],
    },
  ],
});

export const refusal = parsed(
  'It/PRP/3/nsubj did/VBD/3/aux/do not/RB/3/advmod pay/VB/-/root',
  proposition('pay.01', 3, 'ARG0:0-1 ARGM-NEG:2-3'),
);
refusal.tokens[0].referent = { name: 'Norvik', offset: 0, confidence: 0.9 };

export const hebrew = parsed(
  '\u200fדנה/NNP/1/nsubj מכרה/VBD/-/root iPad\u200e/NNP/1/obj ././1/punct',
  proposition('sell.01', 1, 'ARG0:0-1 ARG1:2-3'),
);

export const HOSTILE = '"><script>document.title="run"</script><img/src=x>\u001b[2J\u202e';

/** Markup and terminal escapes in every field that a user can set. */
export const hostile: Sentence = parseRecord({
  id: HOSTILE,
  file: HOSTILE,
  tokens: [
    { text: HOSTILE, xpos: HOSTILE, head: 1, deprel: HOSTILE },
    { text: HOSTILE, xpos: HOSTILE, head: null, deprel: HOSTILE },
  ],
  propositions: [
    {
      frame: HOSTILE,
      meaning: HOSTILE,
      predicate: { token: 1 },
      arguments: [{ role: HOSTILE, span: [0, 1], gloss: HOSTILE }],
      alternatives: [{ probability: 0.5, arguments: [{ role: HOSTILE, span: [0, 1] }] }],
    },
  ],
});

export const errorCases: ErrorCase[] = [
  {
    sentence: sale,
    gold: proposition('sell.01', 1, 'ARG0:0-1 ARG2:2-3 ARG1:3-5'),
    system: proposition('sell.01', 1, 'ARG0:0-1 ARG1:2-5'),
    errors: [
      { role: 'ARG2', span: [2, 3], kind: 'missed', stage: 'label' },
      { role: 'ARG1', span: [3, 5], kind: 'missed', stage: 'candidate' },
      { role: 'ARG1', span: [2, 5], kind: 'excess', stage: 'label' },
    ],
  },
  {
    sentence: theft,
    gold: proposition('flee.05', 3, 'ARG0:0-3'),
    errors: [{ role: 'ARG0', span: [0, 3], kind: 'missed', stage: 'predicate' }],
  },
  {
    sentence: sale,
    gold: proposition('sell.01', 1),
    system: proposition('sell.01', 1),
    errors: [],
  },
];

/** The text of each element of a kind, with marked words between asterisks. */
export function textsOf(html: string, tag: string): string[] {
  return [...html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, 'g'))].map(([, inner]) =>
    inner.replace(/<\/?mark.*?>/g, '*').replace(/<.*?>/g, ''),
  );
}
