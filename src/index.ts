// The library as `semrole`. It is bundled once for Node and once for browsers.
export {
  failureOf,
  FrameLexicon,
  OFFSET_UNITS,
  parseRecord,
  withOffsets,
  type Alternative,
  type Argument,
  type ErrorCode,
  type OffsetUnit,
  type Predicate,
  type Proposition,
  type RecordError,
  type RecordInput,
  type Scheme,
  type SentenceRecord,
  type Span,
  type Token,
  type TokenInput,
} from '@semrole/core';
export * from '@semrole/documents';
export * from '@semrole/events';
export * from '@semrole/model-en';
export * from '@semrole/pipeline';
export * from '@semrole/training';
