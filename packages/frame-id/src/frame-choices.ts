import { hashText, mixHash } from '@semrole/core';
import { countBucket, Features, shapeFeatures, topicFeatures, wordFeatures } from './context.js';
import type { AnnotatedParse } from './examples.js';
import { FrameSpace } from './frame-space.js';
import type { FrameOption, Inventory } from './inventory.js';
import { packChoice, type Choice } from './likelihood.js';
import type { Parse } from './parse.js';
import { EVIDENCE } from './templates.js';
import { firstSense, namingWords } from './units.js';
import type { WordSpace } from './word-space.js';

/** How many FrameNet frames are weighed for a word that no unit matches. */
const GUESSES = 10;

/** Steps by which a frame's likeness may fall short of the best one's, in thousandths of a cosine. */
const SHORTFALLS = [1, 30, 70, 120, 200];

/** Lists a predicate's possible frames, and describes each by feature keys. */
export class FrameChoices {
  private builtSpace?: FrameSpace;

  constructor(
    readonly inventory: Inventory,
    readonly vectors?: WordSpace,
  ) {}

  private get space(): FrameSpace | undefined {
    return (
      this.vectors &&
      (this.builtSpace ??= new FrameSpace(this.inventory.unitsByFrame(), this.vectors))
    );
  }

  /** Never empty: a word that nothing knows gets guesses. */
  options(parse: Parse, words: readonly number[], leftOut?: string): FrameOption[] {
    const options = this.inventory.options(parse, words, leftOut);
    if (options.some(({ match }) => match !== 'phrasal')) return options;
    const unit = parse.lemma(parse.highest(words));
    const guesses =
      this.inventory.scheme === 'propbank'
        ? [firstSense(unit)]
        : (this.space?.nearest(parse, words, GUESSES) ??
          [...this.inventory.seenFrames].slice(0, GUESSES));
    for (const frame of guesses) {
      if (options.some((option) => option.frame === frame)) continue;
      options.push({ frame, listed: 'no', seen: 0, seenAlike: 0, unit, match: 'guess' });
    }
    return options;
  }

  describe(parse: Parse, words: readonly number[], options: readonly FrameOption[]): number[][] {
    const { scheme, seenFrames } = this.inventory;
    const token = parse.highest(words);
    const [shape, near, topic] = [shapeFeatures, wordFeatures, topicFeatures].map((extract) =>
      extract(parse, token),
    );
    const total = options.reduce((sum, { seenAlike }) => sum + seenAlike, 0);
    const likenesses = this.space?.likenesses(parse, token, options) ?? [];

    return options.map((option, index) => {
      const features = new Features();
      const frame = hashText(option.frame);
      if (seenFrames.has(option.frame))
        for (const context of [shape, near, topic]) features.cross(context, frame);
      if (scheme === 'propbank') features.cross(shape, this.roleSignature(option.frame));
      else
        for (const context of [shape, near])
          features.cross(context, mixHash(frame, hashText(option.unit)));
      features.addTwice(evidenceFeatures(parse, token, option, total));
      likenesses.forEach((values, measure) => {
        const shortfall = 1000 * (Math.max(...values) - values[index]);
        for (const step of SHORTFALLS)
          if (shortfall > step) features.add(EVIDENCE.likenessShortfall, measure, step);
      });
      return features.keys;
    });
  }

  /** The decisions of a corpus that are worth learning: those with a right and a wrong option. */
  choices(corpus: readonly AnnotatedParse[], split: 'train' | 'dev'): Choice[] {
    return corpus.flatMap(({ parse, propositions }) =>
      propositions.flatMap(({ frame, predicate }) => {
        const words = namingWords(predicate, this.inventory.scheme);
        const isGold = (option: FrameOption): boolean => option.frame === frame;
        const asIfNew = split === 'train' ? this.options(parse, words, frame) : [];
        const options = asIfNew.some(isGold) ? asIfNew : this.options(parse, words);
        const gold = options.findIndex(isGold);
        return gold < 0 || options.length < 2
          ? []
          : [packChoice(this.describe(parse, words, options), gold)];
      }),
    );
  }

  /** Senses with the same roles tend to the same syntax, so rare ones learn from frequent ones. */
  private roleSignature(frame: string): number {
    const roles = this.inventory.lexicon?.frame(frame)?.roles;
    if (!roles) return hashText(frame.slice(frame.lastIndexOf('.')));
    return roles.reduce(
      (hash, { core, functionTag = '' }) => (core ? mixHash(hash, hashText(functionTag)) : hash),
      0,
    );
  }
}

/** How the frame was found and how usual it is, whichever frame that is. */
function evidenceFeatures(
  parse: Parse,
  token: number,
  option: FrameOption,
  total: number,
): Features {
  const { frame, particle, seen, seenAlike } = option;
  const [match, listed] = [hashText(option.match), hashText(option.listed)];
  const features = new Features();
  features.add(EVIDENCE.matchAndClass, match, listed, parse.classKey(token));
  features.add(EVIDENCE.matchAndCount, match, listed, countBucket(seen));
  features.add(EVIDENCE.countAndRivals, countBucket(seenAlike), countBucket(total - seenAlike));
  features.add(EVIDENCE.share, Math.round((6 * (seenAlike + 0.1)) / (total + 0.3)));
  features.add(EVIDENCE.listedAndFamiliar, listed, Math.min(total, 2));
  features.add(EVIDENCE.match, match);
  features.add(EVIDENCE.firstSense, Number(frame.endsWith('.01')), Math.min(total, 2));
  if (particle !== undefined) {
    const link = parse.relationKey(particle);
    features.add(EVIDENCE.particleAttached, link, Number(parse.tree.heads[particle] === token));
    features.add(EVIDENCE.particleTag, parse.tagKey(particle), Math.min(particle - token, 3));
    features.add(EVIDENCE.particleForm, link, parse.formKey(particle));
    features.add(EVIDENCE.particleAndFrame, link, hashText(frame));
  }
  return features;
}
