import {
  jsonTensor,
  readJson,
  type FrameLexicon,
  type Language,
  type Scheme,
  type Tensors,
} from '@semrole/core';
import { english } from '@semrole/lang-en';
import { nothingToLearn, type AnnotatedParse } from './examples.js';
import type { FrameResources, TrainingOptions } from './identifier.js';
import { wordClass, wordsOf, type Parse } from './parse.js';
import { namingWords, possibleParticles, spellings } from './units.js';

/** The grounds for thinking that a unit evokes a frame. */
interface Evidence {
  frame: string;
  /** Whether the lexicon lists the unit for this frame, and with the word's part of speech. */
  listed: 'exactly' | 'otherwise' | 'no';
  /** How often training saw the unit evoke the frame: as any part of speech, and as the word's. */
  seen: number;
  seenAlike: number;
}

/** A frame that a predicate may evoke. */
export interface FrameOption extends Evidence {
  /** The spelling under which the frame was found, and how that was got from the words. */
  unit: string;
  match: 'lemma' | 'form' | 'phrasal' | 'loose' | 'part' | 'guess';
  /** The second word of a phrasal verb. */
  particle?: number;
}

type Sighting = [frame: string, wordClass: string, count: number];

function addSightings(
  sightings: Map<string, Sighting[]>,
  corpus: readonly AnnotatedParse[],
  scheme: Scheme,
): void {
  for (const { parse, propositions } of corpus) {
    for (const { frame, predicate } of propositions) {
      if (frame === undefined) continue;
      const words = wordsOf(predicate.spans);
      const unit = spellings(
        parse,
        scheme === 'propbank' && words.length !== 2 ? [predicate.token] : words,
      )[0];
      const kind = wordClass(parse.tokens[parse.highest(namingWords(predicate, scheme))]);
      const known = sightings.get(unit) ?? [];
      const sighting = known.find((other) => other[0] === frame && other[1] === kind);
      if (sighting) sighting[2]++;
      else sightings.set(unit, [...known, [frame, kind, 1]]);
    }
  }
}

/** Which frames a word can evoke, by the lexicon and by the training data. */
export class Inventory {
  readonly lexicon?: FrameLexicon;
  private readonly language: Language;
  private byBreadth?: ReadonlySet<string>;
  private phraseStarts?: ReadonlySet<string>;
  /** By word class and unit. Only listed or seen units are kept, so it cannot grow without end. */
  private readonly knownEvidence = new Map<string, Map<string, readonly Evidence[]>>();

  private constructor(
    readonly scheme: Scheme,
    private readonly sightings: ReadonlyMap<string, Sighting[]>,
    { lexicon, language = english }: FrameResources,
  ) {
    this.lexicon = lexicon;
    this.language = language;
  }

  static collect(corpus: readonly AnnotatedParse[], options: TrainingOptions): Inventory {
    const { scheme } = options;
    const sightings = new Map<string, Sighting[]>();
    addSightings(sightings, corpus, scheme);
    // PropBank can do without: every word then gets its first sense.
    if (sightings.size === 0 && scheme === 'framenet') throw nothingToLearn('frames', scheme);
    return new Inventory(scheme, sightings, options);
  }

  static fromTensors(tensors: Tensors, resources: FrameResources): Inventory {
    const { scheme, sightings } = readJson(tensors, 'inventory') as {
      scheme: Scheme;
      sightings: [string, Sighting[]][];
    };
    return new Inventory(scheme, new Map(sightings), resources);
  }

  /** With the sightings of more sentences. */
  extended(corpus: readonly AnnotatedParse[]): Inventory {
    const sightings = structuredClone(new Map(this.sightings));
    addSightings(sightings, corpus, this.scheme);
    return new Inventory(this.scheme, sightings, {
      lexicon: this.lexicon,
      language: this.language,
    });
  }

  toTensors(): Tensors {
    return { inventory: jsonTensor({ scheme: this.scheme, sightings: [...this.sightings] }) };
  }

  /** The frames seen in training, those with the most units first: the likeliest for a new word. */
  get seenFrames(): ReadonlySet<string> {
    if (this.byBreadth) return this.byBreadth;
    const breadth = new Map<string, number>();
    for (const sightings of this.sightings.values()) {
      for (const [frame] of sightings) breadth.set(frame, (breadth.get(frame) ?? 0) + 1);
    }
    const ranked = [...breadth].sort((first, second) => second[1] - first[1]);
    return (this.byBreadth = new Set(ranked.map(([frame]) => frame)));
  }

  /** Each frame's units in the lexicon and in training. */
  unitsByFrame(): Map<string, string[]> {
    const units = new Map(
      this.lexicon?.frames.map(({ name, units }) => [name, units.map(({ lemma }) => lemma)]),
    );
    for (const [unit, sightings] of this.sightings) {
      for (const [frame] of sightings) {
        const known = units.get(frame) ?? [];
        if (!known.includes(unit)) units.set(frame, [...known, unit]);
      }
    }
    return units;
  }

  /**
   * The frames under the words' exact spellings, or failing that under looser ones. A training
   * example names its own frame as `leftOut`, so that it sees what a new sentence would.
   */
  options(parse: Parse, words: readonly number[], leftOut?: string): FrameOption[] {
    const head = parse.highest(words);
    const kind = wordClass(parse.tokens[head]);
    const found = new Map<string, FrameOption>();
    const look = (unit: string, match: FrameOption['match'], particle?: number): void => {
      for (const { frame, listed, seen, seenAlike } of this.evidence(unit, kind, leftOut)) {
        if (!found.has(frame))
          found.set(frame, { frame, listed, seen, seenAlike, unit, match, particle });
      }
    };

    const exact = spellings(parse, words);
    const mayBePhrasal = this.scheme === 'propbank' && this.startsPhrase(exact[0]);
    for (const particle of mayBePhrasal ? possibleParticles(parse, head) : []) {
      look(`${exact[0]} ${parse.form(particle)}`, 'phrasal', particle);
    }
    const phrasal = found.size;
    look(exact[0], 'lemma');
    // The past of "wind" is not the verb "wound", nor that of "lie" the verb "lay".
    const isIrregularPast =
      words.length === 1 &&
      parse.tokens[head].xpos === 'VBD' &&
      this.language.irregularLemma(parse.form(head), 'VBD') === exact[0];
    if (!isIrregularPast || found.size === phrasal)
      for (const unit of exact.slice(1)) look(unit, 'form');
    if (found.size === phrasal)
      for (const unit of this.language.looseSpellings(exact)) look(unit, 'loose');
    if (found.size === 0 && words.length > 1) {
      for (const word of [head, words[0]])
        for (const unit of spellings(parse, [word])) look(unit, 'part');
    }
    return [...found.values()];
  }

  private startsPhrase(words: string): boolean {
    const firstWord = (unit: string): string => unit.split(' ', 1)[0];
    this.phraseStarts ??= new Set(
      [...this.sightings.keys(), ...(this.lexicon?.phrases ?? [])]
        .filter((unit) => unit.includes(' '))
        .map(firstWord),
    );
    return this.phraseStarts.has(words) || words.includes(' ');
  }

  private evidence(unit: string, kind: string, leftOut?: string): readonly Evidence[] {
    if (leftOut !== undefined) return this.gatherEvidence(unit, kind, leftOut);
    let ofKind = this.knownEvidence.get(kind);
    if (!ofKind) this.knownEvidence.set(kind, (ofKind = new Map()));
    let found = ofKind.get(unit);
    if (found) return found;
    found = this.gatherEvidence(unit, kind);
    // A copy, since a substring could hold its whole document in memory.
    if (found.length > 0) ofKind.set([...unit].join(''), found);
    return found;
  }

  private gatherEvidence(unit: string, kind: string, leftOut?: string): Evidence[] {
    const found = (this.lexicon?.framesOf(unit) ?? []).map(({ name, units }): Evidence => {
      const isExact = units.some(({ lemma, pos }) => pos === kind && lemma === unit);
      return { frame: name, listed: isExact ? 'exactly' : 'otherwise', seen: 0, seenAlike: 0 };
    });
    for (const [frame, seenAs, times] of this.sightings.get(unit) ?? []) {
      const count = times - Number(frame === leftOut && seenAs === kind);
      if (count === 0) continue;
      let known = found.find((other) => other.frame === frame);
      if (!known) found.push((known = { frame, listed: 'no', seen: 0, seenAlike: 0 }));
      known.seen += count;
      if (seenAs === kind) known.seenAlike += count;
    }
    return found;
  }
}
