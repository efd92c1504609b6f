import type { Predicate, Sentence, Tensors } from '@semrole/core';
import { ChoiceModel } from './choice-model.js';
import { annotatedParses, lessonParses } from './examples.js';
import { FrameChoices } from './frame-choices.js';
import {
  type FineTuning,
  type Lesson,
  type FrameIdentifier,
  type FrameResources,
  type IdentifiedFrame,
  type TrainingOptions,
} from './identifier.js';
import { Inventory } from './inventory.js';
import { Parse } from './parse.js';
import { likeliestFrame } from './probability.js';
import { namingWords } from './units.js';
import { WordSpace } from './word-space.js';

const FITTING = { epochs: 8, rate: 0.04, dropout: 0.3, mostFeatures: 200_000 };

/** A log-linear choice among the frames of the predicate's lexical unit (Hermann et al. 2014). */
export class LogLinearFrames implements FrameIdentifier {
  private constructor(
    private readonly features: FrameChoices,
    private readonly model: ChoiceModel,
  ) {}

  static train(sentences: readonly Sentence[], options: TrainingOptions): LogLinearFrames {
    const { scheme, vectors, seed = 1, dev = [] } = options;
    const corpus = annotatedParses(sentences, scheme);
    // A PropBank sense has few words but its own lemma's, so there is nothing to compare it with.
    const words = vectors && scheme === 'framenet' ? WordSpace.centre(vectors, corpus) : undefined;
    const features = new FrameChoices(Inventory.collect(corpus, options), words);
    const heldOut = features.choices(annotatedParses(dev, scheme), 'dev');
    const model = ChoiceModel.train(features.choices(corpus, 'train'), {
      ...FITTING,
      seed,
      dev: heldOut,
    });
    return new LogLinearFrames(features, model);
  }

  static fromTensors(tensors: Tensors, resources: FrameResources = {}): LogLinearFrames {
    const features = new FrameChoices(
      Inventory.fromTensors(tensors, resources),
      WordSpace.fromTensors(tensors, resources.vectors),
    );
    return new LogLinearFrames(features, ChoiceModel.fromTensors(tensors));
  }

  toTensors(): Tensors {
    return {
      ...this.features.inventory.toTensors(),
      ...this.features.vectors?.toTensors(),
      ...this.model.toTensors(),
    };
  }

  identify(sentence: Sentence, predicate: Predicate): IdentifiedFrame {
    const { frames, scores } = this.score(new Parse(sentence.tokens), predicate);
    return likeliestFrame(frames, scores);
  }

  fineTune(lessons: readonly Lesson[], options: FineTuning): Tensors {
    const { inventory, vectors } = this.features;
    const corpus = lessonParses(lessons, inventory.scheme);
    const features = new FrameChoices(inventory.extended(corpus), vectors);
    const model = this.model.fineTune(features.choices(corpus, 'train'), {
      ...FITTING,
      ...options,
    });
    return new LogLinearFrames(features, model).toTensors();
  }

  /** The predicate's possible frames, and their scores. @internal */
  score(parse: Parse, predicate: Predicate): { frames: string[]; scores: number[] } {
    const words = namingWords(predicate, this.features.inventory.scheme);
    const options = this.features.options(parse, words);
    const frames = options.map(({ frame }) => frame);
    if (options.length === 1) return { frames, scores: [0] };
    return {
      frames,
      scores: this.features.describe(parse, words, options).map((keys) => this.model.score(keys)),
    };
  }
}
