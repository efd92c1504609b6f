// The way of a sentence, in order. Each stage takes a batch, and keeps what the input gave.
export { split, splitDocument, splitLocated, tokenise, type SplitOptions } from './text.js';
export { encode, needsParser, parse, type EncodeOptions, type ParsedSentence } from './syntax.js';
export {
  findPredicates,
  identifyFrames,
  type FramedSentence,
  type PredicateOptions,
  type SentenceWithPredicates,
} from './frames.js';
export {
  propose,
  type ProposedProblem,
  type ProposedSentence,
  type ProposingTask,
} from './propose.js';
export { score, type ScoredSentence } from './score.js';
export { decode, type DecodeOptions } from './decode.js';
