// For loaders. It stands apart so that the published types need no schema library.
export { checkLabellerOptions } from './labelling/option-rules.js';
