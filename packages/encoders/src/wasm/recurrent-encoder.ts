import type { Encoding, Noise, Tensors } from '@semrole/core';
import { Workspace } from '@semrole/kernels';
import { Batch, runsOf, StoredWeights, Tape } from '@semrole/kernels/layers';
import { plainSpelling } from '../spelling.js';
import { noiseOf, type WordEncoder } from '../word-encoder.js';
import { KnownGates } from '../recurrent/known-gates.js';
import { RecurrentLayers, type RecurrentSizes } from '../recurrent/layers.js';
import { WordRows } from '../recurrent/word-rows.js';

/** Enough rows for the recurrent products to run at full speed, and few enough to stay in cache. */
const BATCH_ROWS = 768;

/** Trained {@link RecurrentLayers}. */
export class RecurrentEncoder implements WordEncoder {
  readonly width: number;
  readonly masksDrawn: number;
  readonly vectorDimensions: number;
  readonly hasWordTable: boolean;
  private readonly workspace = new Workspace();
  private readonly rows: WordRows;
  private readonly layers: RecurrentLayers;
  private readonly knownGates: KnownGates;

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
    this.knownGates = new KnownGates(workspace, 8 * sizes.lstm);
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
    // Each step multiplies the sentences that are still going, so those of like length go together.
    const byLength = sentences.toSorted((one, other) => one.length - other.length);
    const encodings = runsOf(byLength, (words) => words.length, BATCH_ROWS).flatMap((run) =>
      this.workspace.scoped(() => this.encodeRun(run, noise)),
    );
    const ofWords = new Map(encodings.map((encoding) => [encoding.words, encoding]));
    return sentences.map((words) => ofWords.get(words) as Encoding);
  }

  private encodeRun(sentences: readonly (readonly string[])[], noise: Noise): Encoding[] {
    const seeded = sentences.map((words) => ({ words, ...noiseOf(words, noise) }));
    const batch = Batch.of(seeded);
    const tape = new Tape(this.workspace, false, noise.noiseStrength);
    const states = this.layers.encode(tape, batch, sentences.flat(), this.knownGates).value;
    return seeded.map((sentence, index) => ({
      ...sentence,
      states: batch.copyRows(states, index),
    }));
  }
}
