export {
  binaryKindOf,
  decodeText,
  encodingOf,
  type BinaryKind,
  type TextSource,
} from '../decoding.js';
