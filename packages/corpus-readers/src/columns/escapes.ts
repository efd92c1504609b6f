import type { CorpusToken } from '../fields.js';

const ESCAPES = new Map([
  ['-LRB-', '('],
  ['-RRB-', ')'],
  ['-LSB-', '['],
  ['-RSB-', ']'],
  ['-LCB-', '{'],
  ['-RCB-', '}'],
  ['-LAB-', '<'],
  ['-RAB-', '>'],
  // OntoNotes marks the punctuation of transcribed speech.
  ['/.', '.'],
  ['/?', '?'],
  ['/-', '-'],
]);

/** A treebank's word as people write it: `-LRB-` is `(`, and `1\/2` is `1/2`. */
export function unescapeWord(word: string): Pick<CorpusToken, 'text' | 'escaped'> {
  const text = ESCAPES.get(word) ?? word.replace(/(?<=\w)\\(?=\/\w)/g, '');
  return text === word ? { text } : { text, escaped: word };
}
