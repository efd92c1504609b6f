export { english } from './english.js';
export { splitSentences } from './text/sentences.js';
export { tokenise } from './text/tokenise.js';
