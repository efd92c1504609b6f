import {
  jsonTensor,
  nestTensors,
  readJson,
  readRow,
  readStrings,
  requireTensor,
  unnestTensors,
  type Predicate,
  type Sentence,
  type Tensors,
} from '@semrole/core';
import { Workspace } from '@semrole/kernels';
import { applyDense, denseLayer, StoredWeights, type Dense } from '@semrole/kernels/layers';
import { annotatedParses, lessonParses } from './examples.js';
import { FrameVectors } from './frame-vectors.js';
import {
  type EncoderResources,
  type FineTuning,
  type Lesson,
  type FrameIdentifier,
  type IdentifiedFrame,
  type TrainingOptions,
} from './identifier.js';
import { Inventory, type FrameOption } from './inventory.js';
import { LogLinearFrames } from './log-linear-frames.js';
import { Parse } from './parse.js';
import { likeliestFrame } from './probability.js';
import { guessedSense, namingWords } from './units.js';
import { dot } from './word-space.js';

/** What else has a say beside the encoder's head, which weighs 1. */
export interface FrameWeights {
  /** For the logarithm of how often the gold corpus gave the lemma that frame. */
  sightings: number;
  /** Added for a frame that the lemma is known to have as this part of speech. */
  wordClass: number;
  /** For a log-linear model's score, if there is one. */
  logLinear: number;
}

/** If the tree shows a particle that makes a phrasal verb, no other roleset will do. */
function agreeingWithParticle(parse: Parse, options: FrameOption[]): FrameOption[] {
  const phrasal = options.filter(
    ({ particle }) => particle !== undefined && parse.isParticle(particle),
  );
  return phrasal.length > 0 ? phrasal : options;
}

/** Chooses among the frames of the predicate's lemma by its state h: (W h + b) · e_frame + b_frame. */
export class EncoderFrames implements FrameIdentifier {
  private readonly workspace = new Workspace();
  private readonly query: Dense;
  private readonly width: number;
  private readonly rows: ReadonlyMap<string, number>;
  /** The vectors of the frames that have been asked for, by row. */
  private readonly vectors = new Map<number, Float32Array>();
  private readonly inventory: Inventory;
  private readonly weights: FrameWeights;
  private readonly logLinear?: LogLinearFrames;
  private latest?: { states?: Float32Array; parse: Parse };

  private constructor(
    private readonly tensors: Tensors,
    private readonly resources: EncoderResources,
  ) {
    const [size, width] = requireTensor(tensors, 'query').shape;
    this.width = width;
    this.query = denseLayer(new StoredWeights(this.workspace, tensors), 'query', width, size);
    this.rows = new Map(readStrings(tensors, 'names').map((name, row) => [name, row]));
    this.inventory = Inventory.fromTensors(tensors, resources);
    const logLinear = unnestTensors('logLinear', tensors);
    this.logLinear = logLinear && LogLinearFrames.fromTensors(logLinear, resources);
    this.weights = readJson(tensors, 'frameWeights') as FrameWeights;
  }

  /**
   * The tensors of a head that was trained elsewhere: `query` with its bias, `names`, and `vectors`,
   * whose last column is a bias. The sentences show which frames a lemma has beyond the lexicon's.
   */
  static tensorsOf(
    head: Tensors,
    sentences: readonly Sentence[],
    options: TrainingOptions,
    weights: FrameWeights,
    logLinear?: LogLinearFrames,
  ): Tensors {
    const inventory = Inventory.collect(annotatedParses(sentences, options.scheme), options);
    return {
      ...head,
      ...inventory.toTensors(),
      ...nestTensors('logLinear', logLinear?.toTensors() ?? {}),
      frameWeights: jsonTensor(weights),
    };
  }

  static fromTensors(tensors: Tensors, resources: EncoderResources): EncoderFrames {
    return new EncoderFrames(tensors, resources);
  }

  toTensors(): Tensors {
    return this.tensors;
  }

  identify(sentence: Sentence, predicate: Predicate, states?: Float32Array): IdentifiedFrame {
    // A sentence's predicates come one after another, each with the same states.
    const isSame =
      states && this.latest?.states === states && this.latest.parse.tokens === sentence.tokens;
    const { parse } = (this.latest =
      isSame && this.latest ? this.latest : { states, parse: new Parse(sentence.tokens) });
    const options = this.optionsOf(parse, predicate);
    if (!options && this.inventory.scheme === 'propbank')
      return guessedSense(parse.lemma(predicate.token));
    const frames = options?.map(({ frame }) => frame) ?? [...this.rows.keys()];
    if (frames.length === 1) return { frame: frames[0], confidence: 1 };
    const scores = this.score(states ?? this.resources.encode(sentence), predicate, frames);
    const others = options ? this.otherScores(parse, predicate, options) : [];
    return likeliestFrame(
      frames,
      scores.map((score, at) => score + (others[at] ?? 0)),
    );
  }

  /** The head's own scores, from the sentence's states. A frame that it lacks cannot win. */
  score(states: Float32Array, { token }: Predicate, frames: readonly string[]): number[] {
    const query = this.queryAt(states, token);
    return frames.map((frame) => {
      const row = this.rows.get(frame);
      if (row === undefined) return -Infinity;
      let vector = this.vectors.get(row);
      if (!vector) this.vectors.set(row, (vector = readRow(this.tensors, 'vectors', row)));
      return dot(query, vector) + vector[query.length];
    });
  }

  /** Only the frames' vectors learn. A new frame's starts as that of the frame that was chosen for it. */
  fineTune(lessons: readonly Lesson[], options: FineTuning): Tensors {
    const inventory = this.inventory.extended(lessonParses(lessons, this.inventory.scheme));
    const vectors = new FrameVectors(this.tensors);
    const annotated = lessons.flatMap(({ sentence, states = this.resources.encode(sentence) }) => {
      const parse = new Parse(sentence.tokens);
      return (sentence.propositions ?? []).flatMap(({ frame, predicate }) => {
        if (frame === undefined) return [];
        vectors.add(frame, () => this.identify(sentence, predicate, states).frame);
        return [{ parse, states, frame, predicate }];
      });
    });
    const examples = annotated.flatMap(({ parse, states, frame, predicate }) => {
      const rivals =
        this.optionsOf(parse, predicate, inventory)?.filter((each) => vectors.has(each.frame)) ??
        [];
      const frames = rivals.map((each) => each.frame);
      if (frames.length < 2 || !frames.includes(frame)) return [];
      const [query, offsets] = [
        this.queryAt(states, predicate.token),
        this.otherScores(parse, predicate, rivals),
      ];
      return [{ query: Float32Array.of(...query, 1), frames, offsets, gold: frame }];
    });
    vectors.learn(examples, options);
    return { ...this.tensors, ...inventory.toTensors(), ...vectors.toTensors() };
  }

  /** Undefined for a word that neither the lexicon nor training knows. */
  private optionsOf(
    parse: Parse,
    predicate: Predicate,
    inventory: Inventory = this.inventory,
  ): FrameOption[] | undefined {
    const options = agreeingWithParticle(
      parse,
      inventory.options(parse, namingWords(predicate, inventory.scheme)),
    );
    const isKnown = options.some(
      ({ particle }) => particle === undefined || parse.isParticle(particle),
    );
    return isKnown ? options : undefined;
  }

  private queryAt(states: Float32Array, token: number): Float32Array {
    const { workspace, width } = this;
    const state = states.subarray(token * width, (token + 1) * width);
    return workspace.scoped(() =>
      applyDense(this.query, workspace.matrix(1, width, state)).data.slice(),
    );
  }

  /** The head learnt mostly from a teacher's labels, so the gold corpus still has something to add. */
  private otherScores(
    parse: Parse,
    predicate: Predicate,
    options: readonly FrameOption[],
  ): number[] {
    const { weights } = this;
    const second = this.logLinear?.score(parse, predicate);
    return options.map(
      ({ frame, listed, seenAlike }) =>
        weights.sightings * Math.log(seenAlike + 0.5) +
        weights.wordClass * Number(listed === 'exactly' || seenAlike > 0) +
        weights.logLinear * (second?.scores[second.frames.indexOf(frame)] ?? 0),
    );
  }
}
