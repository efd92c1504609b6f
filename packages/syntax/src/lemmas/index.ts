export { Lemmatiser } from './lemmatiser.js';
