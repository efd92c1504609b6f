import { SemroleError, type FrameLexicon } from '@semrole/core';
import { FrameNetScorer } from './framenet-scorer.js';
import { HeadScorer } from './head-scorer.js';
import { rulesOf, type Metric } from './metrics.js';
import type { Scorer } from './scorer.js';
import { SpanScorer } from './span-scorer.js';

/**
 * The scorer of a metric. `framenet` needs a FrameNet lexicon, to know which roles are core.
 *
 * It sees the propositions of its own scheme and of no stated scheme. What gold does not annotate
 * adds nothing, and a system record that failed misses everything. `end-to-end` and `framenet`
 * align other tokens by their characters; the other metrics throw `MISALIGNED`.
 */
export function createScorer(metric: Metric, { lexicon }: { lexicon?: FrameLexicon } = {}): Scorer {
  const { scheme } = rulesOf(metric);
  if (metric === 'conll2009') return new HeadScorer();
  if (metric !== 'framenet') return new SpanScorer(metric);
  if (lexicon?.scheme === scheme) return new FrameNetScorer(lexicon);
  throw new SemroleError(
    'MISSING_DATA',
    'the framenet metric weighs core roles more, and has no FrameNet lexicon to tell them by',
    "give the lexicon of the corpus's FrameNet release",
  );
}
