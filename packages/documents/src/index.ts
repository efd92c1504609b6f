export {
  DOCUMENT_FORMATS,
  formatOfDocument,
  type DocumentFormat,
  type DocumentOptions,
} from './formats.js';
export { streamDocument } from './stream.js';
