import {
  jsonTensor,
  readJson,
  readMatrix,
  type Predicate,
  type Sentence,
  type Tensors,
} from '@semrole/core';
import { isVerbal } from './auxiliaries.js';
import { annotatedParses, lessonParses } from './examples.js';
import { fitGate } from './gate.js';
import type {
  DetectedPredicate,
  Detector,
  EncoderResources,
  FineTuning,
  Lesson,
  TrainingOptions,
} from './identifier.js';
import { Parse } from './parse.js';
import { logistic } from './probability.js';
import { Phrases, predicateOf, type Reading } from './readings.js';
import { markOf, tuneDetection, type DetectionHead } from './tuned-detection.js';
import { dot } from './word-space.js';

export interface DetectorSettings {
  /** The log-odds that a word must pass. */
  threshold: number;
  /** The same for a word that the lexicon lacks, whose frame could only be guessed. */
  unlistedThresholds: { verbs: number; others: number };
  /** Added for the lemmas that fine-tuning has taught, which then count as listed. */
  wordOdds?: [lemma: string, odds: number][];
  /** With the tensor `gate`, a second head that a fine-tuned task's predicates must pass too. */
  gate?: { bias: number; wordOdds: [lemma: string, odds: number][] };
}

function oddsOf(
  { weights, bias, wordOdds }: DetectionHead,
  parse: Parse,
  states: Float32Array,
  token: number,
): number {
  const own = wordOdds.size > 0 ? wordOdds.get(parse.lemma(token)) : undefined;
  return dot(weights, states, token * weights.length) + bias + (own ?? 0);
}

/** Finds predicates by their states h, as w · h + b. The tree says which other words belong. */
export class EncoderDetector implements Detector {
  private readonly head: DetectionHead;
  private readonly gate?: DetectionHead;
  private readonly settings: DetectorSettings;
  private readonly phrases: Phrases;

  private constructor(
    private readonly tensors: Tensors,
    private readonly resources: EncoderResources,
  ) {
    this.settings = readJson(tensors, 'settings') as DetectorSettings;
    this.head = {
      weights: readMatrix(tensors, 'weights'),
      bias: readMatrix(tensors, 'weights.bias')[0],
      wordOdds: new Map(this.settings.wordOdds),
    };
    const { gate } = this.settings;
    this.gate = gate && {
      ...gate,
      weights: readMatrix(tensors, 'gate'),
      wordOdds: new Map(gate.wordOdds),
    };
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

  /** It takes no hint: the parser's comes from the same states. */
  detect(
    sentence: Sentence,
    _hint?: Float32Array,
    states: Float32Array = this.resources.encode(sentence),
  ): DetectedPredicate[] {
    const parse = new Parse(sentence.tokens);
    const found: DetectedPredicate[] = [];
    const taken = new Set<number>();
    for (let token = 0; token < sentence.tokens.length; token++) {
      const odds = oddsOf(this.head, parse, states, token);
      if (odds <= this.settings.threshold || taken.has(token)) continue;
      const reading = this.readingAt(parse, token, taken);
      const { verbs, others } = this.settings.unlistedThresholds;
      const unlistedThreshold = isVerbal(sentence.tokens[token]) ? verbs : others;
      if (odds <= unlistedThreshold && !this.isListed(parse, reading)) continue;
      const wanted = this.gate ? oddsOf(this.gate, parse, states, token) : Infinity;
      if (wanted <= 0) continue;
      for (const word of reading.words) taken.add(word);
      const predicate = predicateOf(parse, reading, this.phrases.scheme);
      found.push({ predicate, confidence: logistic(Math.min(odds, wanted)) });
    }
    return found;
  }

  complete({ tokens }: Sentence, token: number): Predicate {
    const parse = new Parse(tokens);
    return predicateOf(parse, this.readingAt(parse, token), this.phrases.scheme);
  }

  /**
   * The head learns the marked predicates, and elsewhere its own probability. The gate learns which of
   * its predicates the complete lessons leave out.
   */
  fineTune(lessons: readonly Lesson[], options: FineTuning): Tensors {
    const width = this.head.weights.length;
    const wordOdds = new Map(this.head.wordOdds);
    const examples = lessons.flatMap((lesson) => {
      const { sentence, states = this.resources.encode(sentence) } = lesson;
      const parse = new Parse(sentence.tokens);
      const found = this.detect(sentence, undefined, states).map(
        ({ predicate }) => predicate.token,
      );
      return sentence.tokens.map((_, token) => {
        const [mark, lemma] = [markOf(lesson, token), parse.lemma(token)];
        const isWrong = mark === !found.includes(token);
        if (isWrong && !wordOdds.has(lemma)) wordOdds.set(lemma, 0);
        const odds = oddsOf(this.head, parse, states, token);
        const state = states.subarray(token * width, (token + 1) * width);
        const isSorted = mark === true || (mark === false && odds > this.settings.threshold);
        return { state, lemma, target: Number(mark ?? logistic(odds)), isSorted };
      });
    });
    const tuned = tuneDetection({ ...this.head, wordOdds }, examples, options);
    const gate = fitGate(
      examples.filter(({ isSorted }) => isSorted),
      options.seed,
      this.gate,
    );
    return {
      ...this.tensors,
      ...this.phrases.extended(lessonParses(lessons, this.phrases.scheme)).toTensors(),
      ...(gate && { gate: { shape: [1, width], data: gate.weights } }),
      weights: { shape: [1, width], data: tuned.weights },
      settings: jsonTensor({
        ...this.settings,
        wordOdds: [...tuned.wordOdds],
        gate: gate && { bias: gate.bias, wordOdds: [...gate.wordOdds] },
      }),
    };
  }

  private isListed(parse: Parse, { words, unit }: Reading): boolean {
    const { lexicon } = this.resources;
    if (this.head.wordOdds.has(parse.lemma(words[0]))) return true;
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
