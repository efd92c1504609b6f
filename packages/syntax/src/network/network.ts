import { RecurrentLayers, type WordRows } from '@semrole/encoders';
import type { Workspace } from '@semrole/kernels';
import type { Weights } from '@semrole/kernels/layers';
import { bioTagCount } from '../role-tags.js';
import { HeadLayers } from './head-layers.js';
import type { Labels } from './labels.js';
import { RoleTagger } from './role-tagger.js';
import type { ParserSizes } from './sizes.js';

/** A BiLSTM with all its heads, as they train together. */
export class Network {
  readonly encoder: RecurrentLayers;
  readonly heads: HeadLayers;
  readonly roles?: RoleTagger;

  constructor(
    workspace: Workspace,
    weights: Weights,
    sizes: ParserSizes,
    labels: Labels,
    words: WordRows,
  ) {
    const width = 2 * sizes.lstm;
    this.encoder = new RecurrentLayers(weights, sizes, words, words.vectors.tableIn(workspace));
    this.heads = new HeadLayers(weights, width, sizes, labels);
    this.roles =
      labels.roles && new RoleTagger(weights, width, sizes, bioTagCount(labels.roles.length));
  }
}
