import {
  jsonTensor,
  readJson,
  readMatrix,
  type Predicate,
  type Sentence,
  type Tensors,
} from '@semrole/core';
import { isVerbal } from './auxiliaries.js';
import { annotatedParses } from './examples.js';
import type {
  DetectedPredicate,
  Detector,
  EncoderResources,
  TrainingOptions,
} from './identifier.js';
import { Parse } from './parse.js';
import { logistic } from './probability.js';
import { Phrases, predicateOf, type Reading } from './readings.js';
import { dot } from './word-space.js';

export interface DetectorSettings {
  /** The log-odds that a word must pass. */
  threshold: number;
  /** The same for a word that the lexicon lacks, whose frame could only be guessed. */
  unlistedThresholds: { verbs: number; others: number };
}

/** Finds predicates by their states h, as w · h + b. The tree says which other words belong. */
export class EncoderDetector implements Detector {
  private readonly weights: Float32Array;
  private readonly bias: number;
  private readonly settings: DetectorSettings;
  private readonly phrases: Phrases;

  private constructor(
    private readonly tensors: Tensors,
    private readonly resources: EncoderResources,
  ) {
    this.weights = readMatrix(tensors, 'weights');
    [this.bias] = readMatrix(tensors, 'weights.bias');
    this.settings = readJson(tensors, 'settings') as DetectorSettings;
    this.phrases = Phrases.fromTensors(tensors, resources.lexicon);
  }

  /**
   * The tensors of a head that was trained elsewhere: `weights` and its bias. The sentences show
   * units of several words beyond the lexicon's.
   */
  static tensorsOf(
    head: Tensors,
    sentences: readonly Sentence[],
    { scheme, lexicon }: TrainingOptions,
    settings: DetectorSettings,
  ): Tensors {
    const phrases = Phrases.collect(annotatedParses(sentences, scheme), scheme, lexicon);
    return { ...head, ...phrases.toTensors(), settings: jsonTensor(settings) };
  }

  static fromTensors(tensors: Tensors, resources: EncoderResources): EncoderDetector {
    return new EncoderDetector(tensors, resources);
  }

  toTensors(): Tensors {
    return this.tensors;
  }

  detect(sentence: Sentence, hint?: Float32Array, states?: Float32Array): Predicate[] {
    return this.detectWithConfidence(sentence, hint, states).map(({ predicate }) => predicate);
  }

  /** It takes no hint: the parser's comes from the same states. */
  detectWithConfidence(
    sentence: Sentence,
    _hint?: Float32Array,
    states: Float32Array = this.resources.encode(sentence),
  ): DetectedPredicate[] {
    const parse = new Parse(sentence.tokens);
    const found: DetectedPredicate[] = [];
    const taken = new Set<number>();
    for (let token = 0; token < sentence.tokens.length; token++) {
      const odds = dot(this.weights, states, token * this.weights.length) + this.bias;
      if (odds <= this.settings.threshold || taken.has(token)) continue;
      const reading = this.readingAt(parse, token, taken);
      const { verbs, others } = this.settings.unlistedThresholds;
      const unlistedThreshold = isVerbal(sentence.tokens[token]) ? verbs : others;
      if (odds <= unlistedThreshold && !this.isListed(parse, reading)) continue;
      for (const word of reading.words) taken.add(word);
      const predicate = predicateOf(parse, reading, this.phrases.scheme);
      found.push({ predicate, confidence: logistic(odds) });
    }
    return found;
  }

  complete({ tokens }: Sentence, token: number): Predicate {
    const parse = new Parse(tokens);
    return predicateOf(parse, this.readingAt(parse, token), this.phrases.scheme);
  }

  private isListed(parse: Parse, { words, unit }: Reading): boolean {
    const { lexicon } = this.resources;
    return [unit, parse.form(words[0])].some((each) => lexicon?.framesOf(each).length);
  }

  /** The longest unit that the tree bears out. */
  private readingAt(parse: Parse, token: number, taken?: ReadonlySet<number>): Reading {
    const { heads, children } = parse.tree;
    const isAlone =
      this.phrases.scheme === 'propbank' &&
      !children[token].some((child) => parse.isParticle(child));
    if (isAlone) return { words: [token], unit: parse.lemma(token) };
    const holdsTogether = ({ words }: Reading): boolean => {
      if (words.length === 2 && parse.isParticle(words[1])) return heads[words[1]] === token;
      const isRun = words.every((word, at) => word === token + at);
      const tops = words.filter((word) => !words.includes(heads[word]));
      return this.phrases.scheme === 'framenet' && isRun && tops.length === 1;
    };
    const [alone, ...phrases] = this.phrases.readingsAt(parse, token);
    return phrases
      .filter(
        (reading) => holdsTogether(reading) && !reading.words.some((word) => taken?.has(word)),
      )
      .reduce(
        (best, reading) => (reading.words.length > best.words.length ? reading : best),
        alone,
      );
  }
}
