import type { Sentence, SentenceRecord, Token } from '@semrole/core';
import { align } from '../alignment.js';
import { matchByKey, type Side } from '../matching.js';
import { addCounts, measure, noCounts, type Counts, type Measure } from '../measure.js';

type Layer = 'upos' | 'xpos' | 'lemmas' | 'uas' | 'las';

/**
 * Percentages. With gold's tokens a layer's figure is its accuracy; with other tokens it is an F1
 * in which a mis-split word is wrong. A layer that gold lacks is absent.
 */
export interface SyntaxScore extends Partial<Record<Layer, number>> {
  tokens: Measure;
}

/** What a token says on each layer, given the name of its head's place. */
const LAYERS: Record<Layer, (token: Token, head?: string) => string | undefined> = {
  upos: ({ upos }) => upos,
  xpos: ({ xpos }) => xpos,
  lemmas: ({ lemma }) => lemma,
  uas: (_, head) => head,
  las: ({ deprel }, head) => head && deprel && `${head} ${deprel.split(':')[0]}`,
};

/** Scores tokens, tags, lemmas and trees. Punctuation counts; relation subtypes do not. */
export class SyntaxScorer {
  private readonly tokens = noCounts();
  private readonly layers = new Map<Layer, Counts>();

  add(gold: Sentence, system: SentenceRecord): void {
    const alignment = align(gold, system, true);
    const tokens = { gold: gold.tokens, system: system.tokens ?? [] };
    const placeOf = (token: number, side: Side): string => alignment([[token, token + 1]], side);
    const valueOf = (layer: Layer, index: number, side: Side): string | undefined => {
      const token = tokens[side][index];
      if (token.head === undefined) return LAYERS[layer](token);
      return LAYERS[layer](token, token.head === null ? 'root' : placeOf(token.head, side));
    };
    const { pairs, missed, excess } = matchByKey(
      [...tokens.gold.keys()],
      [...tokens.system.keys()],
      placeOf,
    );
    addCounts(this.tokens, { correct: pairs.length, excess: excess.length, missed: missed.length });

    for (const layer of Object.keys(LAYERS) as Layer[]) {
      const expected = tokens.gold.map((_, index) => valueOf(layer, index, 'gold'));
      if (expected.every((value) => value === undefined)) continue;
      const scored = pairs.filter(([index]) => expected[index] !== undefined);
      const wrong = scored.filter(
        ([index, other]) => expected[index] !== valueOf(layer, other, 'system'),
      ).length;
      const counts = this.layers.get(layer) ?? noCounts();
      addCounts(counts, {
        correct: scored.length - wrong,
        excess: excess.length + wrong,
        missed: missed.length + wrong,
      });
      this.layers.set(layer, counts);
    }
  }

  result(): SyntaxScore {
    const score: SyntaxScore = { tokens: measure(this.tokens) };
    for (const [layer, counts] of this.layers) score[layer] = measure(counts).f1;
    return score;
  }
}
