import { expect, it } from '@jest/globals';
import { trainParser } from '../src/index.js';
import { TREEBANK, wordsOf } from './treebank.js';

it('learns a tiny treebank with its default options', () => {
  const analyses = trainParser(TREEBANK).analyse(TREEBANK.map(wordsOf));
  expect(TREEBANK).toMatchObject(analyses.map(({ words }) => ({ tokens: words })));
});
