import {
  nestTensors,
  unnestTensors,
  type Predicate,
  type Sentence,
  type Tensors,
} from '@semrole/core';
import {
  type FineTuning,
  type Lesson,
  type FrameIdentifier,
  type FrameResources,
  type IdentifiedFrame,
  type TrainingOptions,
} from './identifier.js';
import { LogLinearFrames } from './log-linear-frames.js';
import { Parse } from './parse.js';
import { likeliestFrame } from './probability.js';
import { WSABIE_WEIGHT, WsabieFrames } from './wsabie-frames.js';

function joinTensors(logLinear: Tensors, wsabie: Tensors): Tensors {
  return { ...nestTensors('logLinear', logLinear), ...nestTensors('wsabie', wsabie) };
}

/** Adds the scores of the log-linear model and of WSABIE, which make different mistakes. */
export class CombinedFrames implements FrameIdentifier {
  constructor(
    private readonly logLinear: LogLinearFrames,
    private readonly wsabie: WsabieFrames,
  ) {}

  static train(sentences: readonly Sentence[], options: TrainingOptions): CombinedFrames {
    const wsabie = WsabieFrames.train(sentences, options);
    return new CombinedFrames(LogLinearFrames.train(sentences, options), wsabie);
  }

  static fromTensors(tensors: Tensors, resources: FrameResources = {}): CombinedFrames {
    return new CombinedFrames(
      LogLinearFrames.fromTensors(unnestTensors('logLinear', tensors) ?? {}, resources),
      WsabieFrames.fromTensors(unnestTensors('wsabie', tensors) ?? {}, resources),
    );
  }

  toTensors(): Tensors {
    return joinTensors(this.logLinear.toTensors(), this.wsabie.toTensors());
  }

  fineTune(lessons: readonly Lesson[], options: FineTuning): Tensors {
    return joinTensors(
      this.logLinear.fineTune(lessons, options),
      this.wsabie.fineTune(lessons, options),
    );
  }

  identify(sentence: Sentence, predicate: Predicate): IdentifiedFrame {
    const parse = new Parse(sentence.tokens);
    const { frames, scores } = this.logLinear.score(parse, predicate);
    const embedded = this.wsabie.score(parse, predicate, frames);
    return likeliestFrame(
      frames,
      scores.map((score, index) => score + WSABIE_WEIGHT * embedded[index]),
    );
  }
}
