import {
  SemroleError,
  type Predicate,
  type Scheme,
  type Sentence,
  type Tensors,
} from '@semrole/core';
import { ChoiceModel } from './choice-model.js';
import { DetectionFeatures, type Decision } from './detection-features.js';
import { annotatedParses, nothingToLearn, type AnnotatedParse } from './examples.js';
import {
  bestIndex,
  type DetectedPredicate,
  type Detector,
  type FineTuning,
  type FrameResources,
  type Lesson,
  type TrainingOptions,
} from './identifier.js';
import { packChoice, type Choice } from './likelihood.js';
import { Parse, wordsOf } from './parse.js';
import { logistic } from './probability.js';
import { Phrases, predicateOf, type Reading } from './readings.js';
import { markOf } from './tuned-detection.js';

const FITTING = { epochs: 4, rate: 0.05, dropout: 0.1, mostFeatures: 120_000 };

/** Log-odds that a predicate must pass. FrameNet leaves many targets unmarked, so its bar is low. */
const THRESHOLDS: Record<Scheme, number> = { propbank: 0.3, framenet: -0.8 };
const HINT_WEIGHT = 0.7;

function decisions(corpus: readonly AnnotatedParse[], phrases: Phrases): Decision[] {
  return corpus.flatMap(({ parse, propositions }) => {
    const predicates = new Map(
      propositions.map(({ predicate }) => [predicate.token, wordsOf(predicate.spans).join()]),
    );
    return parse.tokens.map((_, token) => {
      const readings = phrases.readingsAt(parse, token);
      const words = predicates.get(token);
      const gold =
        words === undefined
          ? -1
          : Math.max(
              0,
              readings.findIndex((reading) => reading.words.join() === words),
            );
      return { parse, readings, gold };
    });
  });
}

/** The first option, which has no features, is "no predicate". */
function choicesOf(all: readonly Decision[], features: DetectionFeatures): Choice[] {
  return all
    .filter(({ parse, readings }) => features.isWorthScoring(parse, readings))
    .map(({ parse, readings, gold }) =>
      packChoice([[], ...features.describe(parse, readings, gold)], gold + 1),
    );
}

function logOdds(probability: number): number {
  const bounded = Math.min(Math.max(probability, 1e-4), 1 - 1e-4);
  return Math.log(bounded / (1 - bounded));
}

/** Finds PropBank's predicates or FrameNet's targets, with all the words of each. */
export class PredicateDetector implements Detector {
  private constructor(
    private readonly phrases: Phrases,
    private readonly features: DetectionFeatures,
    private readonly model: ChoiceModel,
  ) {}

  static train(
    sentences: readonly Sentence[],
    options: Omit<TrainingOptions, 'vectors' | 'dev'>,
  ): PredicateDetector {
    const { scheme, lexicon, seed = 1 } = options;
    const corpus = annotatedParses(sentences, scheme);
    if (corpus.every(({ propositions }) => propositions.length === 0))
      throw nothingToLearn('predicates', scheme);
    const phrases = Phrases.collect(corpus, scheme, lexicon);
    const all = decisions(corpus, phrases);
    const features = DetectionFeatures.collect(all, lexicon);
    return new PredicateDetector(
      phrases,
      features,
      ChoiceModel.train(choicesOf(all, features), { ...FITTING, seed }),
    );
  }

  static fromTensors(
    tensors: Tensors,
    { lexicon }: Pick<FrameResources, 'lexicon'> = {},
  ): PredicateDetector {
    return new PredicateDetector(
      Phrases.fromTensors(tensors, lexicon),
      DetectionFeatures.fromTensors(tensors, lexicon),
      ChoiceModel.fromTensors(tensors),
    );
  }

  toTensors(): Tensors {
    return { ...this.phrases.toTensors(), ...this.features.toTensors(), ...this.model.toTensors() };
  }

  detect({ tokens }: Sentence, hint?: Float32Array): DetectedPredicate[] {
    if (hint && hint.length !== tokens.length) {
      throw new SemroleError(
        'MISALIGNED',
        `the hint has ${hint.length} values for ${tokens.length} tokens`,
        'give one probability for each token',
      );
    }
    const parse = new Parse(tokens);
    const found: DetectedPredicate[] = [];
    const taken = new Set<number>();
    for (let token = 0; token < tokens.length; token++) {
      if (taken.has(token)) continue;
      const readings = this.phrases
        .readingsAt(parse, token)
        .filter(({ words }) => !words.some((word) => taken.has(word)));
      const hinted = hint ? HINT_WEIGHT * logOdds(hint[token]) : 0;
      if (hinted <= 0 && !this.features.isWorthScoring(parse, readings)) continue;
      const scores = this.score(parse, readings);
      const odds = Math.log(scores.reduce((sum, score) => sum + Math.exp(score), 0)) + hinted;
      if (odds <= THRESHOLDS[this.phrases.scheme]) continue;
      const reading = readings[bestIndex(scores)];
      for (const word of reading.words) taken.add(word);
      const predicate = predicateOf(parse, reading, this.phrases.scheme);
      found.push({ predicate, confidence: logistic(odds) });
    }
    return found;
  }

  complete({ tokens }: Sentence, token: number): Predicate {
    const parse = new Parse(tokens);
    const readings = this.phrases.readingsAt(parse, token);
    const best = readings.length === 1 ? 0 : bestIndex(this.score(parse, readings));
    return predicateOf(parse, readings[best], this.phrases.scheme);
  }

  /** Where a sentence does not say, the detector's own answer is the one to learn. */
  fineTune(lessons: readonly Lesson[], options: FineTuning): Tensors {
    const corpus = lessons.map((lesson) => {
      const { sentence, hint } = lesson;
      const own = this.detect(sentence, hint).filter(
        ({ predicate }) => markOf(lesson, predicate.token) === undefined,
      );
      const propositions = [...(sentence.propositions ?? []), ...own];
      return { parse: new Parse(sentence.tokens), propositions };
    });
    const phrases = this.phrases.extended(corpus);
    const all = decisions(corpus, phrases);
    const features = this.features.extended(all);
    const model = this.model.fineTune(choicesOf(all, features), { ...FITTING, ...options });
    return new PredicateDetector(phrases, features, model).toTensors();
  }

  private score(parse: Parse, readings: readonly Reading[]): number[] {
    return this.features.describe(parse, readings).map((keys) => this.model.score(keys));
  }
}
