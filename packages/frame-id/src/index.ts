export { isAuxiliary, isVerbal } from './auxiliaries.js';
export { CombinedFrames } from './combined-frames.js';
export { PredicateDetector } from './detector.js';
export type { FrameIdentifier, Resources, TrainingOptions, VectorLookup } from './identifier.js';
export { LogLinearFrames } from './log-linear-frames.js';
export { WsabieFrames } from './wsabie-frames.js';
