import { hashText, mixHash, type FrameLexicon, type Tensors } from '@semrole/core';
import { countBucket, Features, shapeFeatures, wordFeatures } from './context.js';
import { wordClass, type Parse } from './parse.js';
import { Rates } from './rates.js';
import type { Reading } from './readings.js';
import { UNIT } from './templates.js';

/** One token's readings in training. `gold` is the right one's place, or -1 for no predicate. */
export interface Decision {
  parse: Parse;
  readings: Reading[];
  gold: number;
}

/** A word seen so often, and never as a predicate, is none. */
const FAMILIAR = 20;
/** A tag with a smaller share of predicates gives no new ones. */
const OPEN_TAG_SHARE = 0.02;
const FRAMES_NAMED = 3;

/** The keys under which a reading is counted: as its part of speech, and as any. */
function rateKeys(parse: Parse, { words, unit }: Reading): [alike: number, any: number] {
  const key = hashText(unit);
  return [mixHash(key, hashText(wordClass(parse.tokens[words[0]]))), key];
}

function* sightings(
  decisions: readonly Decision[],
): Generator<[key: number, isPredicate: boolean]> {
  for (const { parse, readings, gold } of decisions) {
    yield [parse.tagKey(readings[0].words[0]), gold >= 0];
    for (const [index, reading] of readings.entries()) {
      for (const key of rateKeys(parse, reading)) yield [key, index === gold];
    }
  }
}

/** Describes the readings that start at one token by feature keys. */
export class DetectionFeatures {
  private constructor(
    private readonly rates: Rates,
    private readonly lexicon?: FrameLexicon,
  ) {}

  static collect(decisions: readonly Decision[], lexicon?: FrameLexicon): DetectionFeatures {
    return new DetectionFeatures(Rates.collect(sightings(decisions)), lexicon);
  }

  static fromTensors(tensors: Tensors, lexicon?: FrameLexicon): DetectionFeatures {
    return new DetectionFeatures(Rates.fromTensors(tensors), lexicon);
  }

  /** With the counts of more decisions. */
  extended(decisions: readonly Decision[]): DetectionFeatures {
    return new DetectionFeatures(Rates.collect(sightings(decisions), this.rates), this.lexicon);
  }

  toTensors(): Tensors {
    return this.rates.toTensors();
  }

  /** Most words can be passed over at a glance. */
  isWorthScoring(parse: Parse, readings: readonly Reading[]): boolean {
    const [alone] = readings;
    const [alike, any] = rateKeys(parse, alone);
    const [all, predicates] = this.rates.of(alike);
    if (predicates > 0 || readings.length > 1) return true;
    if (all >= FAMILIAR) return false;
    const [tagged, taggedPredicates] = this.rates.of(parse.tagKey(alone.words[0]));
    if (taggedPredicates >= OPEN_TAG_SHARE * tagged || this.rates.of(any)[1] > 0) return true;
    return (this.lexicon?.framesOf(alone.unit).length ?? 0) > 0;
  }

  /** The keys of each reading. `gold` is given in training only. */
  describe(parse: Parse, readings: readonly Reading[], gold?: number): number[][] {
    const [token] = readings[0].words;
    const contexts = [shapeFeatures(parse, token), wordFeatures(parse, token)];
    const kind = hashText(wordClass(parse.tokens[token]));
    return readings.map((reading, index) => {
      const features = new Features();
      const unit = hashText(reading.unit);
      for (const context of contexts) {
        features.cross(context, kind);
        features.cross(context, unit);
      }
      features.addTwice(
        this.unitFeatures(parse, reading, gold === undefined ? undefined : index === gold),
      );
      return features.keys;
    });
  }

  /** What the lexicon, the training counts and the spelling say. */
  private unitFeatures(parse: Parse, reading: Reading, isGold?: boolean): Features {
    const { words, unit } = reading;
    const [token, last] = [words[0], words[words.length - 1]];
    const wordKind = wordClass(parse.tokens[token]);
    const isPhrase = Number(words.length > 1);
    const [kind, tag] = [hashText(wordKind) + isPhrase, parse.tagKey(token) + isPhrase];
    const frames = this.lexicon?.framesOf(unit) ?? [];
    const isListedAs = (pos: string): boolean =>
      frames.some(({ units }) => units.some((other) => other.pos === pos && other.lemma === unit));
    const isFormListed = (this.lexicon?.framesOf(parse.form(token)).length ?? 0) > 0;
    const listed = [isListedAs(wordKind), frames.length > 0, isFormListed].indexOf(true);

    const features = new Features();
    features.add(UNIT.listedAndTag, listed, tag);
    features.add(UNIT.listedAsVerb, listed, kind, Number(isListedAs('v')));
    features.add(UNIT.listedAndRelation, listed, parse.relationKey(token), isPhrase);
    features.add(UNIT.lemmaSuffix, hashText(parse.lemma(token).slice(-3)), kind);
    features.add(UNIT.formSuffix, hashText(parse.form(token).slice(-3)), tag);
    features.add(
      UNIT.letterCase,
      Number(parse.form(token) === parse.tokens[token].text),
      tag,
      Number(token === 0),
    );
    features.add(UNIT.unitAndClass, hashText(unit), kind);
    features.add(UNIT.unit, hashText(unit));
    for (const { name } of frames.slice(0, FRAMES_NAMED))
      features.add(UNIT.frame, hashText(name), kind);
    rateKeys(parse, reading).forEach((key, level) => {
      let [all, predicates] = this.rates.of(key);
      // An example is left out of its own counts, so that it sees what a new sentence would.
      if (isGold !== undefined) [all, predicates] = [all - 1, predicates - Number(isGold)];
      const share = all === 0 ? -1 : Math.ceil((5 * predicates) / all) + Number(predicates === all);
      features.add(UNIT.rate + level, share, Math.min(countBucket(all), 5), isPhrase);
      features.add(UNIT.rateAndListed + level, share, listed, kind);
    });
    if (isPhrase) {
      const { heads } = parse.tree;
      const link = [heads[last] === token, heads[token] === last].indexOf(true);
      const gap = Math.min(last - token - words.length + 1, 2);
      features.add(UNIT.lastRelation, parse.relationKey(last), link);
      features.add(UNIT.lastRelationAndListed, parse.relationKey(last), link, listed);
      features.add(UNIT.lastRelationAndUnit, parse.relationKey(last), hashText(unit));
      features.add(UNIT.lastTagAndGap, parse.tagKey(last), gap, kind);
    }
    return features;
  }
}
