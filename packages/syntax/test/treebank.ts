import { Random, WordVectors, type Sentence } from '@semrole/core';
import { parsed, proposition } from '../../../test/support/sentences.js';
import type { ParserSizes } from '../src/index.js';

export const TREEBANK: Sentence[] = [
  parsed(
    'Ada/NNP/1/nsubj/Ada/PROPN sold/VBD/-/root/sell/VERB Bob/NNP/1/iobj/Bob/PROPN a/DT/4/det/a/DET loom/NN/1/obj/loom/NOUN ././1/punct/./PUNCT',
    proposition('sell.01', 1, 'ARG0:0-1 ARG2:2-3 ARG1:3-5'),
  ),
  parsed(
    'Bob/NNP/1/nsubj/Bob/PROPN wants/VBZ/-/root/want/VERB to/TO/3/mark/to/PART weave/VB/1/xcomp/weave/VERB today/NN/3/obl:tmod/today/NOUN',
    proposition('want.01', 1, 'ARG0:0-1 ARG1:2-5'),
    proposition('weave.01', 3, 'ARG0:0-1 ARGM-TMP:4-5'),
  ),
  parsed(
    '"/``/3/punct/"/PUNCT The/DT/2/det/the/DET looms/NNS/3/nsubj/loom/NOUN broke/VBD/-/root/break/VERB',
    proposition('break.01', 3, 'ARG1:1-3'),
  ),
  parsed('Hello/UH/-/root/hello/INTJ'),
];

export const SMALL: ParserSizes = {
  embedding: 15,
  lstm: 16,
  layers: 2,
  arc: 13,
  relation: 10,
  roleLstm: 12,
  roleInput: 14,
  rolePair: 5,
};

export function wordsOf({ tokens }: Sentence): string[] {
  return tokens.map(({ text }) => text);
}

const VECTOR_WORDS = ['the', 'loom', 'sold', 'bob', 'spindle', '"'];
const vectorValues = new Float32Array(VECTOR_WORDS.length * 7);
new Random(5).fill(vectorValues, 0.4);

export const VECTORS = new WordVectors(VECTOR_WORDS, 7, vectorValues);
export const CLUSTERS = new Map([
  ['Ada', '0110'],
  ['Bob', '0110'],
  ['loom', '10111001'],
  ['spindle', '10111001'],
]);
