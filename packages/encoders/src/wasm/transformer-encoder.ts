import { readRow, type Encoding, type Noise, type Tensors } from '@semrole/core';
import { Workspace } from '@semrole/kernels';
import { StreamedWeights } from '@semrole/kernels/layers';
import { plainSpelling } from '../spelling.js';
import { Embedder, type Run } from '../transformer/embedder.js';
import type { WordEncoder } from '../word-encoder.js';
import { TransformerLayer } from './layer.js';

/** A word vector is this much of its pieces' embeddings, which is as long as GloVe's usually are. */
const VECTOR_DIMENSIONS = 128;

/** The lower layers of an uncased BERT, with an embedding for letter case. It ignores noise. */
export class TransformerEncoder implements WordEncoder {
  readonly width: number;
  readonly masksDrawn = 0;
  readonly vectorDimensions: number;
  readonly hasWordTable = false;
  private readonly workspace = new Workspace();
  private readonly embedder: Embedder;
  /** Made when first needed, which is never if another engine or thread does the encoding. */
  private layers?: TransformerLayer[];

  constructor(private readonly tensors: Tensors) {
    this.embedder = new Embedder(tensors);
    this.width = this.embedder.settings.width;
    this.vectorDimensions = Math.min(VECTOR_DIMENSIONS, this.width);
  }

  /** The mean of the word's pieces. */
  wordVector(word: string): Float32Array | undefined {
    const ids = this.embedder.piecesOf(plainSpelling(word));
    if (ids.includes(this.embedder.pieces.unknown)) return undefined;
    const rows = ids.map((id) => readRow(this.tensors, 'pieces', id));
    return new Float32Array(this.vectorDimensions).map(
      (_, column) => rows.reduce((sum, row) => sum + row[column], 0) / rows.length,
    );
  }

  knows(word: string): boolean {
    return this.embedder.pieces.idOf(word) >= 0;
  }

  encode(sentences: readonly (readonly string[])[], noise: Noise = {}): Encoding[] {
    const encodings = this.embedder.blankEncodings(sentences, noise);
    for (const run of this.embedder.runs(encodings)) {
      const layers = (this.layers ??= this.newLayers());
      this.workspace.scoped(() => this.encodeRun(layers, run));
    }
    return encodings;
  }

  private newLayers(): TransformerLayer[] {
    const { settings } = this.embedder;
    const weights = new StreamedWeights(this.workspace, this.tensors);
    return Array.from(
      { length: settings.layers },
      (_, depth) => new TransformerLayer(weights, `layers.${depth}`, settings),
    );
  }

  private encodeRun(layers: readonly TransformerLayer[], run: Run): void {
    let states = this.workspace.matrix(run.pieces.size, this.width, run.embedded);
    for (const layer of layers) {
      const asking = layer === layers.at(-1) ? { rows: run.asking, batch: run.words } : undefined;
      states = layer.apply(states, run.pieces, asking);
    }
    run.keep(states.data);
  }
}
