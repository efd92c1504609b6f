export { english } from './english.js';
export { FACTUALITIES, type Factuality, type Stance } from './grammar/factuality/stance.js';
export { englishGrammar, type Grammar, type Reading } from './grammar/grammar.js';
export { wordsOf, type ParsedWords, type Words } from './grammar/words.js';
export { Outline, type ParagraphMarkup, type RangeInContext } from './text/outline.js';
export { splitSentences } from './text/sentences.js';
export { tokenise } from './text/tokenise.js';
