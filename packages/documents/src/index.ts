export {
  DOCUMENT_FORMATS,
  formatOfDocument,
  TABLE_FORMATS,
  type DocumentFormat,
  type DocumentOptions,
} from './formats.js';
export { streamDocument, type DocumentContent } from './stream.js';
