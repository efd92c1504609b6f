import { jsonTensor, quantisedTensors, Random, stringsTensor, type Tensors } from '@semrole/core';
import type { TransformerSettings } from '@semrole/encoders';

export const VOCABULARY = [
  ...['[UNK]', '[CLS]', '[SEP]', 'ada', 'sold', 'bob', 'a', 'loom', 'un', '##sold', '##s'],
  ...['.', '"', '(', ')'],
];
const WORDS = ['Ada', 'sold', 'BOB', 'a', 'looms', 'unsold', 'unsoldss', '.', '🦊'];

export const SETTINGS: TransformerSettings = {
  layers: 2,
  width: 32,
  inner: 72,
  heads: 4,
  epsilon: 1e-12,
  mostPieces: 3,
  window: 40,
  margin: 8,
};

interface ToyOptions {
  /** Keeps the dense layers' weights as floats. */
  isFloat?: boolean;
  /** Replaces each value of the tensor of this name. */
  change?: (name: string, value: number) => number;
}

/** A small transformer with random weights. */
export function toyTransformer({ isFloat, change }: ToyOptions = {}): Tensors {
  const random = new Random(1);
  const { width, inner } = SETTINGS;
  const tensors: Tensors = {
    settings: jsonTensor(SETTINGS),
    vocabulary: stringsTensor(VOCABULARY),
  };
  const add = (name: string, rows: number, columns: number, size: number, mean = 0) => {
    const data = Float32Array.from({ length: rows * columns }, () => {
      const value = mean + size * (2 * random.next() - 1);
      return change?.(name, value) ?? value;
    });
    const isBytes = rows > 1 && !isFloat;
    Object.assign(
      tensors,
      isBytes
        ? quantisedTensors(name, data, columns)
        : { [name]: { shape: [rows, columns], data } },
    );
  };
  const addNorm = (name: string) => {
    add(name, 1, width, 0.3, 1);
    add(`${name}.bias`, 1, width, 0.3);
  };
  add('pieces', VOCABULARY.length, width, 1);
  add('positions', SETTINGS.window + 2, width, 1);
  add('cases', 3, width, 1);
  addNorm('norm');
  const shapes = {
    query: [width, width],
    keyValue: [2 * width, width],
    mixed: [width, width],
    up: [inner, width],
    down: [width, inner],
  };
  for (let depth = 0; depth < SETTINGS.layers; depth++) {
    for (const [part, [outputs, inputs]] of Object.entries(shapes)) {
      add(`layers.${depth}.${part}`, outputs, inputs, 1 / Math.sqrt(inputs));
      add(`layers.${depth}.${part}.bias`, 1, outputs, 0.3);
    }
    addNorm(`layers.${depth}.mixedNorm`);
    addNorm(`layers.${depth}.downNorm`);
  }
  return tensors;
}

/** Sentences of these many words. */
export function toySentences(lengths: readonly number[]): string[][] {
  const random = new Random(2);
  return lengths.map((length) =>
    Array.from({ length }, () => WORDS[Math.floor(random.next() * WORDS.length)]),
  );
}

/** Empty, short, and longer than a window; together more than one run. */
export const MIXED_LENGTHS = [5, 0, 1, 17, 90, 2, 3, 21, 8, 13, 5, 60];

/** The size of the difference, as a share of the size of `expected`. */
export function relativeError(actual: ArrayLike<number>, expected: ArrayLike<number>): number {
  if (actual.length !== expected.length) return Infinity;
  const differences = Array.from(expected, (value, at) => value - actual[at]);
  return expected.length && Math.hypot(...differences) / Math.hypot(...Array.from(expected));
}
