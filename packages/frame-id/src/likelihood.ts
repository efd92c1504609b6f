import { KeyTable, Random, runEpochs, vectorTensor } from '@semrole/core';
import { epochOrder } from './examples.js';
import { bestIndex } from './identifier.js';
import { softmax } from './probability.js';

/** A decision to learn from: the features of one option after another, and the right option. */
export interface Choice {
  features: Int32Array;
  /** Where each option's features end. */
  ends: number[];
  gold: number;
}

export interface Fitting {
  seed: number;
  epochs: number;
  rate: number;
  /** The share of the features that each visit to an example leaves out. */
  dropout: number;
  /** If given, the epoch that gets most of these right is kept. */
  dev?: readonly Choice[];
  /** Weights to start from. Those that no example uses are kept as they are. */
  start?: { keys: Int32Array; weightOf(key: number): number };
}

const INITIAL_SQUARES = 0.1;
const NEGLIGIBLE_GRADIENT = 1e-3;

export function packChoice(options: readonly (readonly number[])[], gold: number): Choice {
  let length = 0;
  const ends = options.map((keys) => (length += keys.length));
  const features = new Int32Array(length);
  options.forEach((keys, option) => features.set(keys, ends[option] - keys.length));
  return { features, ends, gold };
}

function distinctKeys(choices: readonly Pick<Choice, 'features'>[]): Int32Array {
  const keys = new Int32Array(choices.reduce((count, { features }) => count + features.length, 0));
  let filled = 0;
  for (const { features } of choices) {
    keys.set(features, filled);
    filled += features.length;
  }
  keys.sort();
  let distinct = 0;
  for (const key of keys) if (distinct === 0 || key !== keys[distinct - 1]) keys[distinct++] = key;
  return keys.slice(0, distinct);
}

/** Maximum likelihood by Adagrad, with dropout on features in place of a penalty. */
export function fitWeights(
  choices: readonly Choice[],
  fitting: Fitting,
): { keys: Int32Array; weights: Float32Array } {
  const { seed, epochs, rate, dropout, dev = [], start } = fitting;
  const random = new Random(seed);
  const table = new KeyTable(
    distinctKeys(start ? [...choices, { features: start.keys }] : choices),
  );
  const numbered = (example: Choice): Choice => ({
    ...example,
    features: example.features.map((key) => table.find(key)),
  });
  const [examples, heldOut] = [choices.map(numbered), dev.map(numbered)];
  const weights = Float32Array.from(table.keys, (key) => start?.weightOf(key) ?? 0);
  const squares = new Float32Array(weights.length).fill(INITIAL_SQUARES);

  // The mask follows from the feature, so that one shared by two options still cancels out.
  const isKept = (feature: number, mask: number): boolean =>
    Math.imul(feature ^ mask, 0x9e3779b1) >>> 0 >= dropout * 2 ** 32;
  const score = ({ features, ends }: Choice, mask?: number): number[] => {
    let at = 0;
    return ends.map((end) => {
      let sum = 0;
      for (; at < end; at++) {
        if (mask === undefined ? features[at] >= 0 : isKept(features[at], mask))
          sum += weights[features[at]];
      }
      return sum / (1 - dropout);
    });
  };
  const learn = (example: Choice): void => {
    const { features, ends, gold } = example;
    const mask = random.integer(2 ** 31);
    softmax(score(example, mask)).forEach((probability, option) => {
      const gradient = probability - Number(option === gold);
      if (Math.abs(gradient) < NEGLIGIBLE_GRADIENT) return;
      for (const feature of features.subarray(ends[option - 1] ?? 0, ends[option])) {
        if (!isKept(feature, mask)) continue;
        squares[feature] += gradient * gradient;
        weights[feature] -= (rate * gradient) / Math.sqrt(squares[feature]);
      }
    });
  };

  const { kept } = runEpochs({
    epochs,
    trainEpoch() {
      epochOrder(examples, random).forEach(learn);
      const right = heldOut.filter((example) => bestIndex(score(example)) === example.gold);
      return { score: right.length, keep: () => ({ weights: vectorTensor(weights.slice()) }) };
    },
  });
  return { keys: table.keys, weights: kept.weights.data as Float32Array };
}
