export { splitSentences } from './sentences.js';
export { tokenise } from './tokenise.js';
