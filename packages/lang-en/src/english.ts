import type { Language } from '@semrole/core';
import { irregularLemma } from './irregular-lemmas.js';
import { looseSpellings } from './loose-spellings.js';
import { standardSpelling } from './spelling.js';
import { asides } from './text/asides.js';
import { splitSentences } from './text/sentences.js';
import { firstTokens } from './text/tokenise.js';
import { isPassive } from './voice.js';

/** PropBank's senses for "is going", "has gone", "did go", "got sent", "has to", "going to", "used to". */
const AUXILIARY_FRAMES = new Set([
  'be.03',
  'have.01',
  'do.01',
  'get.03',
  'have.02',
  'go.04',
  'use.03',
]);

export const english: Language = {
  tag: 'en',
  splitSentences,
  tokenise: firstTokens,
  standardSpelling,
  asides,
  irregularLemma,
  looseSpellings,
  isPassive,
  auxiliaryFrames: AUXILIARY_FRAMES,
};
