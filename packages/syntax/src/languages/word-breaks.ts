import {
  Random,
  runEpochs,
  requireTensor,
  vectorTensor,
  type Sentence,
  type Tensors,
  type TextRange,
} from '@semrole/core';
import { gapsOf, type Gap } from './gaps.js';
import { trimmed } from './segments.js';

/** The log-odds that the segmenter is right, before anything is learnt. */
const PRIOR = 4;
const EPOCHS = 10;
const RATE = 0.7;
/** A gap that is this close to its answer teaches nothing, so most features never get a weight. */
const TOLERANCE = 0.03;

function scoreOf({ isBreak, features }: Gap, weights: ReadonlyMap<number, number>): number {
  return features.reduce((sum, key) => sum + (weights.get(key) ?? 0), isBreak ? PRIOR : -PRIOR);
}

/** Where words break: `Intl.Segmenter`, corrected by a logistic regression on a treebank's tokens. */
export class WordBreaks {
  private constructor(
    private readonly segmenter: Intl.Segmenter,
    private readonly weights: ReadonlyMap<number, number>,
  ) {}

  /** The sentences' text must be as people write it. */
  static train(segmenter: Intl.Segmenter, sentences: readonly Sentence[]): WordBreaks {
    const examples = sentences.flatMap(({ text, tokens }) => {
      const starts = new Set(tokens.map(({ start }) => start));
      return Array.from(gapsOf(segmenter, text), (gap) => ({ gap, truth: +starts.has(gap.at) }));
    });
    const [weights, squares] = [new Map<number, number>(), new Map<number, number>()];
    const random = new Random(1);
    const trainEpoch = (): undefined => {
      for (const { gap, truth } of random.shuffle(examples)) {
        const error = truth - 1 / (1 + Math.exp(-scoreOf(gap, weights)));
        if (Math.abs(error) < TOLERANCE) continue;
        for (const key of gap.features) {
          const square = (squares.get(key) ?? 1) + error * error;
          squares.set(key, square);
          weights.set(
            key,
            Math.fround((weights.get(key) ?? 0) + (RATE * error) / Math.sqrt(square)),
          );
        }
      }
    };
    runEpochs({ epochs: EPOCHS, trainEpoch });
    return new WordBreaks(segmenter, weights);
  }

  static fromTensors(segmenter: Intl.Segmenter, tensors: Tensors): WordBreaks {
    const [keys, values] = ['keys', 'weights'].map((name) => requireTensor(tensors, name).data);
    return new WordBreaks(segmenter, new Map(Array.from(keys, (key, at) => [key, values[at]])));
  }

  toTensors(): Tensors {
    return {
      keys: vectorTensor(Int32Array.from(this.weights.keys())),
      weights: vectorTensor(Float32Array.from(this.weights.values())),
    };
  }

  /** The words of a sentence, or only the first `limit` of them. */
  find(text: string, limit: number): TextRange[] {
    const words: TextRange[] = [];
    let start = 0;
    for (const gap of gapsOf(this.segmenter, text)) {
      if (scoreOf(gap, this.weights) <= 0) continue;
      if (words.push(...trimmed(text, start, gap.at)) >= limit) return words;
      start = gap.at;
    }
    return [...words, ...trimmed(text, start, text.length)];
  }
}
