export { isAuxiliary, isVerbal } from './auxiliaries.js';
export { CombinedFrames } from './combined-frames.js';
export { PredicateDetector } from './detector.js';
export { EncoderDetector, type DetectorSettings } from './encoder-detector.js';
export { EncoderFrames, type FrameWeights } from './encoder-frames.js';
export type {
  DetectedPredicate,
  Detector,
  EncoderResources,
  FineTuning,
  FrameIdentifier,
  FrameResources,
  IdentifiedFrame,
  Lesson,
  TrainingOptions,
  VectorLookup,
} from './identifier.js';
export { LogLinearFrames } from './log-linear-frames.js';
export { WsabieFrames } from './wsabie-frames.js';
