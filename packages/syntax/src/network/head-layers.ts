import { denseLayer, SCORE_GAIN, type Dense, type Weights } from '@semrole/kernels/layers';
import { ArcScorer } from './arc-scorer.js';
import type { Labels } from './labels.js';
import { RelationScorer } from './relation-scorer.js';
import type { ParserSizes } from './sizes.js';

/** The scorers that read a sentence's states once. Training and parsing run the same layers. */
export class HeadLayers {
  readonly tags: Dense;
  readonly arcs: ArcScorer;
  readonly relations: RelationScorer;
  /** Two scores a token: it is no predicate, and it is one. */
  readonly predicates?: Dense;

  constructor(weights: Weights, width: number, sizes: ParserSizes, labels: Labels) {
    this.tags = denseLayer(weights, 'tags', width, labels.tags.length, SCORE_GAIN);
    this.arcs = new ArcScorer(weights, width, sizes.arc);
    this.relations = new RelationScorer(weights, width, sizes.relation, labels.relations.length);
    if (labels.hasPredicates) {
      this.predicates = denseLayer(weights, 'predicates', width, 2, SCORE_GAIN);
    }
  }
}
