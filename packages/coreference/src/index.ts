export { Coreference } from './coreference.js';
export { coreferenceByRules } from './rules.js';
