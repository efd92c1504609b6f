import type { Workspace } from '@semrole/kernels';
import { bioTagCount } from '../role-tags.js';
import type { Vocabulary } from '../words/vocabulary.js';
import { ArcScorer } from './arc-scorer.js';
import { Encoder } from './encoder.js';
import { RelationScorer } from './relation-scorer.js';
import { RoleTagger } from './role-tagger.js';
import type { ParserSizes } from './sizes.js';
import { denseLayer, SCORE_GAIN, type Dense, type Weights } from './weights.js';

/** What the network's outputs stand for. */
export interface Labels {
  tags: [upos: string, xpos: string][];
  relations: string[];
  /** The relations that were seen on a root, and those seen elsewhere, by index. */
  rootRelations: number[];
  innerRelations: number[];
  hasPredicates: boolean;
  /** Absent when no arguments were annotated. */
  roles?: string[];
}

/** One encoder, and a scorer for each task. Training and parsing run the same layers. */
export class Network {
  readonly encoder: Encoder;
  readonly tags: Dense;
  readonly arcs: ArcScorer;
  readonly relations: RelationScorer;
  /** Two scores a token: it is no predicate, and it is one. */
  readonly predicates?: Dense;
  readonly roles?: RoleTagger;

  constructor(
    workspace: Workspace,
    weights: Weights,
    sizes: ParserSizes,
    labels: Labels,
    vocabulary: Vocabulary,
  ) {
    const width = 2 * sizes.lstm;
    this.encoder = new Encoder(weights, sizes, vocabulary, vocabulary.vectors.tableIn(workspace));
    this.tags = denseLayer(weights, 'tags', width, labels.tags.length, SCORE_GAIN);
    this.arcs = new ArcScorer(weights, width, sizes.arc);
    this.relations = new RelationScorer(weights, width, sizes.relation, labels.relations.length);
    if (labels.hasPredicates) {
      this.predicates = denseLayer(weights, 'predicates', width, 2, SCORE_GAIN);
    }
    if (labels.roles) {
      this.roles = new RoleTagger(weights, width, sizes, bioTagCount(labels.roles.length));
    }
  }
}
