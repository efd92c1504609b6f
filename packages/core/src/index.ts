export type {
  AnalysedWord,
  Analysis,
  Encoder,
  Encoding,
  Noise,
  SoftArcs,
  SyntaxHeads,
} from './analysis.js';
export { ClusterTable } from './cluster-table.js';
export type {
  Component,
  ComponentHost,
  ComponentKind,
  DocumentComponent,
  ParsedSentence,
  PlacedSentence,
  SentenceComponent,
  StoredComponent,
  TokenUpdate,
} from './component.js';
export { countsOf } from './counts.js';
export type { Document, SourceContext } from './document.js';
export { runEpochs, type Checkpoint, type EpochPlan, type EpochReport } from './epochs.js';
export { locateErrors, SemroleError, type ErrorCode, type SourceLocation } from './errors.js';
export { extended } from './extended.js';
export { hashText, mixHash } from './hashing.js';
export { KeyTable } from './key-table.js';
export type { Language, SentenceRange, TextRange } from './language.js';
export {
  FrameLexicon,
  type Frame,
  type FrameIndex,
  type FrameRole,
  type LexicalUnit,
} from './lexicon.js';
export { LIMITS } from './limits.js';
export type {
  Candidate,
  CandidateSource,
  Potential,
  PredicateSite,
  Proposal,
  SpanProblem,
} from './potential.js';
export { quantisedTensors, readMatrix, readRow } from './quantise.js';
export { Random } from './random.js';
export { ExactNumber, parseJson, stringifyJson } from './record/json.js';
export {
  OFFSET_UNITS,
  offsetUnitOf,
  textLength,
  withOffsets,
  type OffsetUnit,
} from './record/offsets.js';
export { failureOf, ownFields } from './record/own-fields.js';
export { parseRecord, type RecordInput, type TokenInput } from './record/parse.js';
export { documentOffset, type ProseRecord, type SourceAnchor } from './record/prose.js';
export { salvageRecord } from './record/salvage.js';
export { withoutTree } from './record/tokens.js';
export { baseRole, canonicalRole, isNumberedRole, NULL_ROLE, shortRole } from './roles.js';
export {
  checksum,
  decodeTensorFile,
  encodeTensorFile,
  type ByteSource,
  type TensorFile,
} from './safetensors.js';
export {
  failedRecord,
  hasTree,
  isTokenised,
  spanContains,
  spansOverlap,
  spanText,
  type Alternative,
  type Argument,
  type LocatedRecord,
  type Participant,
  type Predicate,
  type Proposition,
  type RecordError,
  type Scheme,
  type Sentence,
  type SentenceRecord,
  type Span,
  type Token,
} from './sentence.js';
export {
  joinParts,
  jsonTensor,
  nestTensors,
  readJson,
  readStrings,
  requireTensor,
  splitParts,
  stringsTensor,
  unnestTensors,
  vectorTensor,
  type Tensor,
  type TensorData,
  type Tensors,
} from './tensors.js';
export { DependencyTree, NO_HEAD, type AlternativeArc, type TreePath } from './tree.js';
export { WordVectors, type WordClusters } from './words.js';
