import {
  KeyTable,
  Random,
  readStrings,
  requireTensor,
  runEpochs,
  SemroleError,
  stringsTensor,
  vectorTensor,
  type Predicate,
  type Sentence,
  type Tensors,
} from '@semrole/core';
import {
  annotatedParses,
  epochOrder,
  lessonParses,
  nothingToLearn,
  type AnnotatedParse,
} from './examples.js';
import { WordSpace } from './word-space.js';
import {
  type FineTuning,
  type Lesson,
  type FrameIdentifier,
  type FrameResources,
  type IdentifiedFrame,
  type TrainingOptions,
} from './identifier.js';
import { Inventory, type FrameOption } from './inventory.js';
import { JointSpace } from './joint-space.js';
import { Parse } from './parse.js';
import { likeliestFrame } from './probability.js';
import { guessedSense, namingWords } from './units.js';
import { PackedExample, warpStep, type RankingExample } from './warp.js';
import { chooseBlocks, inputBlocks, TARGET, type Block } from './wsabie-input.js';

const DIMENSIONS = 256;
const MOST_PATHS = 48;
const EPOCHS = 10;
const RATE = 0.005;

/** Log-odds for one unit of WSABIE's score, chosen on FrameNet 1.5's development set. */
export const WSABIE_WEIGHT = 5;

function requireVectors<Vectors>(vectors: Vectors | undefined): Vectors {
  if (vectors) return vectors;
  throw new SemroleError(
    'BAD_OPTION',
    'WSABIE was given no word vectors',
    'pass `vectors`, or use the log-linear model',
  );
}

/** The unit's frames as this part of speech, or as any if it has none as this one. */
function confusionSet(options: readonly FrameOption[]): string[] {
  const alike = options.filter(({ listed, seenAlike }) => listed === 'exactly' || seenAlike > 0);
  return (alike.length > 0 ? alike : options).map(({ frame }) => frame);
}

/** Frame identification by embedding contexts and frames in one space (Hermann et al. 2014). */
export class WsabieFrames implements FrameIdentifier {
  private readonly rows: ReadonlyMap<string, number>;

  private constructor(
    private readonly inventory: Inventory,
    private readonly frames: readonly string[],
    private readonly blocks: KeyTable,
    private readonly space: JointSpace,
    private readonly vectors: WordSpace,
  ) {
    this.rows = new Map(frames.map((frame, row) => [frame, row]));
  }

  static train(sentences: readonly Sentence[], options: TrainingOptions): WsabieFrames {
    const { scheme, seed = 1, dev = [] } = options;
    const corpus = annotatedParses(sentences, scheme);
    const vectors = WordSpace.centre(requireVectors(options.vectors), corpus);
    const inventory = Inventory.collect(corpus, options);
    if (inventory.seenFrames.size === 0) throw nothingToLearn('frames', scheme);
    const frames = [...inventory.unitsByFrame().keys()];
    const blocks = new KeyTable(chooseBlocks(corpus, scheme, MOST_PATHS));
    const space = new JointSpace(blocks.keys.length, vectors.dimensions, frames.length, DIMENSIONS);
    const model = new WsabieFrames(inventory, frames, blocks, space, vectors);
    const random = new Random(seed);
    const examples = [...model.annotatedExamples(corpus), ...model.listedExamples()];
    space.randomise(random);
    const tensors = model.fit(examples, annotatedParses(dev, scheme), EPOCHS, random);
    // Reloading rounds the weights, so the model answers as it will after saving.
    return WsabieFrames.fromTensors(tensors, options);
  }

  static fromTensors(tensors: Tensors, resources: FrameResources = {}): WsabieFrames {
    const vectors = requireVectors(WordSpace.fromTensors(tensors, resources.vectors));
    const blocks = new KeyTable(requireTensor(tensors, 'blocks').data as Int32Array);
    const space = JointSpace.fromTensors(tensors, blocks.keys.length);
    const inventory = Inventory.fromTensors(tensors, resources);
    return new WsabieFrames(inventory, readStrings(tensors, 'frames'), blocks, space, vectors);
  }

  toTensors(): Tensors {
    return {
      ...this.inventory.toTensors(),
      ...this.vectors.toTensors(),
      ...this.space.toTensors(),
      frames: stringsTensor(this.frames),
      blocks: vectorTensor(this.blocks.keys),
    };
  }

  identify(sentence: Sentence, predicate: Predicate): IdentifiedFrame {
    return this.choose(new Parse(sentence.tokens), predicate);
  }

  fineTune(lessons: readonly Lesson[], { epochs, seed }: FineTuning): Tensors {
    const { blocks, vectors } = this;
    const corpus = lessonParses(lessons, this.inventory.scheme);
    const inventory = this.inventory.extended(corpus);
    const frames = [...new Set([...this.frames, ...inventory.seenFrames])];
    const added = frames.length - this.frames.length;
    const space = JointSpace.fromTensors(this.space.toTensors(), blocks.keys.length, added);
    const model = new WsabieFrames(inventory, frames, blocks, space, vectors);
    return model.fit(model.annotatedExamples(corpus), [], epochs, new Random(seed));
  }

  /** The scores of some frames. A frame that has no embedding scores 0. @internal */
  score(parse: Parse, predicate: Predicate, frames: readonly string[]): number[] {
    if (frames.length === 1) return [0];
    this.space.place(this.input(parse, predicate));
    return frames.map((frame) => {
      const row = this.rows.get(frame);
      return row === undefined ? 0 : this.space.score(row);
    });
  }

  private choose(parse: Parse, predicate: Predicate): IdentifiedFrame {
    const known = confusionSet(
      this.inventory.options(parse, namingWords(predicate, this.inventory.scheme)),
    );
    if (known.length === 0 && this.inventory.scheme === 'propbank')
      return guessedSense(parse.lemma(predicate.token));
    const frames = known.length > 0 ? known : this.frames;
    const scores = this.score(parse, predicate, frames).map((score) => WSABIE_WEIGHT * score);
    return likeliestFrame(frames, scores);
  }

  private input(parse: Parse, predicate: Predicate): Block[] {
    const words = namingWords(predicate, this.inventory.scheme);
    return inputBlocks(parse, words, this.vectors, (key) => this.blocks.find(key));
  }

  /** Trains in place at a falling rate, and returns the tensors of the best epoch. */
  private fit(
    examples: readonly RankingExample[],
    dev: readonly AnnotatedParse[],
    epochs: number,
    random: Random,
  ): Tensors {
    return runEpochs({
      epochs,
      trainEpoch: (epoch) => {
        for (const example of epochOrder(examples, random))
          warpStep(this.space, example, RATE * (1 - (epoch - 1) / epochs), random);
        if (dev.length === 0 && epoch < epochs) return undefined;
        const right = dev.flatMap(({ parse, propositions }) =>
          propositions.filter((each) => this.choose(parse, each.predicate).frame === each.frame),
        );
        return { score: right.length, keep: () => this.toTensors() };
      },
    }).kept;
  }

  private rowsOf(frames: readonly string[]): number[] {
    return frames.flatMap((frame) => this.rows.get(frame) ?? []);
  }

  private annotatedExamples(corpus: readonly AnnotatedParse[]): RankingExample[] {
    const everyFrame = this.frames.map((_, row) => row);
    return corpus.flatMap(({ parse, propositions }) =>
      propositions.flatMap(({ frame = '', predicate }) => {
        const options = this.inventory.options(
          parse,
          namingWords(predicate, this.inventory.scheme),
        );
        const rivals = this.rowsOf(
          options.map((option) => option.frame).filter((other) => other !== frame),
        );
        return this.rowsOf([frame]).map(
          (gold) => new PackedExample(this.input(parse, predicate), gold, [rivals, everyFrame]),
        );
      }),
    );
  }

  /** The lexicon's units alone, which place the frames that are never annotated. */
  private listedExamples(): RankingExample[] {
    const everyFrame = [...this.frames.keys()];
    return (this.inventory.lexicon?.frames ?? []).flatMap(({ name, units }) =>
      units.flatMap(({ lemma }) => {
        const vector = this.vectors.ofWords(lemma.split(' '));
        if (!vector) return [];
        const blocks = [{ index: TARGET, vector }];
        return this.rowsOf([name]).map((gold) => ({ blocks, gold, rivals: [everyFrame] }));
      }),
    );
  }
}
