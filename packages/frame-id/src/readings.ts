import {
  jsonTensor,
  readJson,
  type FrameLexicon,
  type Predicate,
  type Scheme,
  type Tensors,
} from '@semrole/core';
import type { AnnotatedParse } from './examples.js';
import { spansOf, wordsOf, type Parse } from './parse.js';
import { possibleParticles, spellings } from './units.js';

/** Words that may together be one predicate, and the unit that they spell. */
export interface Reading {
  words: number[];
  unit: string;
}

export function predicateOf(parse: Parse, { words, unit }: Reading, scheme: Scheme): Predicate {
  const lemma = scheme === 'propbank' ? parse.lemma(words[0]) : unit;
  return { token: words[0], spans: spansOf(words), lemma };
}

/** The units of several words, from the lexicon and from training, and where they occur. */
export class Phrases {
  private index?: Map<string, string[][]>;

  private constructor(
    readonly scheme: Scheme,
    private readonly seen: readonly string[],
    private readonly lexicon?: FrameLexicon,
  ) {}

  static collect(
    corpus: readonly AnnotatedParse[],
    scheme: Scheme,
    lexicon?: FrameLexicon,
  ): Phrases {
    const units = corpus.flatMap(({ parse, propositions }) =>
      propositions
        .map(({ predicate }) => wordsOf(predicate.spans))
        .filter((words) => words.length > 1)
        .map((words) => spellings(parse, words)[0]),
    );
    return new Phrases(scheme, [...new Set(units)], lexicon);
  }

  static fromTensors(tensors: Tensors, lexicon?: FrameLexicon): Phrases {
    const { scheme, seen } = readJson(tensors, 'phrases') as { scheme: Scheme; seen: string[] };
    return new Phrases(scheme, seen, lexicon);
  }

  /** With the units of more sentences. */
  extended(corpus: readonly AnnotatedParse[]): Phrases {
    const { seen } = Phrases.collect(corpus, this.scheme);
    return new Phrases(this.scheme, [...new Set([...this.seen, ...seen])], this.lexicon);
  }

  toTensors(): Tensors {
    return { phrases: jsonTensor({ scheme: this.scheme, seen: this.seen }) };
  }

  /** The token alone, and then each unit that starts at it. Only a particle may stand apart. */
  readingsAt(parse: Parse, token: number): Reading[] {
    const index = (this.index ??= this.buildIndex());
    const [lemma, form] = [parse.lemma(token), parse.form(token)];
    const readings = [{ words: [token], unit: lemma }];
    const phrases = [
      ...(index.get(lemma) ?? []),
      ...(form === lemma ? [] : (index.get(form) ?? [])),
    ];
    if (phrases.length === 0) return readings;

    const spells = (word: number, part: string): boolean =>
      parse.has(word) && (parse.form(word) === part || parse.lemma(word) === part);
    const particles = possibleParticles(parse, token);
    for (const parts of phrases) {
      const words =
        parts.length === 2
          ? [token, particles.find((word) => spells(word, parts[1])) ?? -1]
          : parts.map((_, at) => token + at);
      const isNew = readings.every((other) => other.words.join() !== words.join());
      if (isNew && words.every((word, at) => spells(word, parts[at])))
        readings.push({ words, unit: parts.join(' ') });
    }
    return readings;
  }

  private buildIndex(): Map<string, string[][]> {
    const units = new Set([...this.seen, ...(this.lexicon?.phrases ?? [])]);
    const index = new Map<string, string[][]>();
    for (const unit of units) {
      const parts = unit.split(' ');
      index.set(parts[0], [...(index.get(parts[0]) ?? []), parts]);
    }
    return index;
  }
}
