export { english } from './english.js';
export { englishGrammar, type Grammar } from './grammar/grammar.js';
export type { Words } from './grammar/words.js';
export { splitSentences } from './text/sentences.js';
export { tokenise } from './text/tokenise.js';
