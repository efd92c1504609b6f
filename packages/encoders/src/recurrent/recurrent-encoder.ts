import type { Encoding, Noise, Tensors } from '@semrole/core';
import { Workspace } from '@semrole/kernels';
import { Batch, runsOf, StoredWeights, Tape } from '@semrole/kernels/layers';
import { plainSpelling } from '../spelling.js';
import { noiseOf, type WordEncoder } from '../word-encoder.js';
import { RecurrentLayers, type RecurrentSizes } from './layers.js';
import { WordRows } from './word-rows.js';

/** Enough rows for the recurrent products to run at full speed, and few enough to stay in cache. */
const BATCH_ROWS = 512;

/** Trained {@link RecurrentLayers}. */
export class RecurrentEncoder implements WordEncoder {
  readonly width: number;
  readonly masksDrawn: number;
  readonly vectorDimensions: number;
  readonly hasWordTable: boolean;
  private readonly workspace = new Workspace();
  private readonly rows: WordRows;
  private readonly layers: RecurrentLayers;

  /** `words` are the tensors of its {@link WordRows}. `noiseScale` multiplies the strength of noise. */
  constructor(
    sizes: RecurrentSizes,
    words: Tensors,
    weights: Tensors,
    private readonly noiseScale?: number,
  ) {
    const { workspace } = this;
    this.rows = WordRows.fromTensors(words);
    const vectors = this.rows.vectors.tableIn(workspace);
    this.layers = new RecurrentLayers(
      new StoredWeights(workspace, weights),
      sizes,
      this.rows,
      vectors,
    );
    this.width = 2 * sizes.lstm;
    this.masksDrawn = 1 + sizes.layers;
    this.vectorDimensions = vectors.columns;
    this.hasWordTable = vectors.columns > 0;
  }

  wordVector(word: string): Float32Array | undefined {
    return this.rows.vectors.vector(plainSpelling(word));
  }

  knows(word: string): boolean {
    return this.rows.vectors.rowOf(word) >= 0;
  }

  encode(
    sentences: readonly (readonly string[])[],
    { noiseSeed, noiseStrength }: Noise = {},
  ): Encoding[] {
    const { noiseScale } = this;
    const noise = {
      noiseSeed,
      noiseStrength: noiseScale ? noiseScale * (noiseStrength ?? 1) : noiseStrength,
    };
    return runsOf(sentences, (words) => words.length, BATCH_ROWS).flatMap((run) =>
      this.workspace.scoped(() => this.encodeRun(run, noise)),
    );
  }

  private encodeRun(sentences: readonly (readonly string[])[], noise: Noise): Encoding[] {
    const seeded = sentences.map((words) => ({ words, ...noiseOf(words, noise) }));
    const batch = Batch.of(seeded);
    const tape = new Tape(this.workspace, false, noise.noiseStrength);
    const states = this.layers.encode(tape, batch, sentences.flat()).value;
    return seeded.map((sentence, index) => ({
      ...sentence,
      states: batch.copyRows(states, index),
    }));
  }
}
