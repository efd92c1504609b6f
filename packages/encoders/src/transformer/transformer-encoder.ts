import {
  readJson,
  readRow,
  readStrings,
  type Encoding,
  type Noise,
  type Tensors,
} from '@semrole/core';
import { gatherRows, Workspace, type Matrix } from '@semrole/kernels';
import { Batch, runsOf, StoredWeights } from '@semrole/kernels/layers';
import { letterCase, plainSpelling } from '../spelling.js';
import { noiseOf, type WordEncoder } from '../word-encoder.js';
import { normaliser, TransformerLayer, type LayerSizes } from './layer.js';
import { windowsOf } from './windows.js';
import { WordPieces } from './word-pieces.js';

/** The tensor `settings` of a stored transformer. */
export interface TransformerSettings extends LayerSizes {
  layers: number;
  /** A word of more pieces keeps its first ones and its last. */
  mostPieces: number;
  /** A sentence of more pieces is read in windows, which overlap by twice the margin. */
  window: number;
  margin: number;
}

/** Enough rows to pay for fetching each weight, and few enough for a layer's work to stay in cache. */
const BATCH_ROWS = 256;
/** A word vector is this much of its pieces' embeddings, which is as long as GloVe's usually are. */
const VECTOR_DIMENSIONS = 128;
const LETTER_CASES = 3;

/** One window as the layers see it. */
interface Sequence {
  pieces: number[];
  cases: number[];
  /** The first piece of each word that is kept. */
  asking: number[];
  /** Where those words' states go. */
  states: Float32Array;
}

/** The lower layers of an uncased BERT, with an embedding for letter case. It ignores noise. */
export class TransformerEncoder implements WordEncoder {
  readonly width: number;
  readonly masksDrawn = 0;
  readonly vectorDimensions: number;
  readonly hasWordTable = false;
  private readonly workspace = new Workspace();
  private readonly settings: TransformerSettings;
  private readonly pieces: WordPieces;
  private readonly positions: Matrix;
  private readonly cases: Matrix;
  private readonly normalise: (x: Matrix) => void;
  private readonly layers: TransformerLayer[];

  constructor(private readonly tensors: Tensors) {
    const settings = (this.settings = readJson(tensors, 'settings') as TransformerSettings);
    const weights = new StoredWeights(this.workspace, tensors);
    this.width = settings.width;
    this.vectorDimensions = Math.min(VECTOR_DIMENSIONS, this.width);
    this.pieces = new WordPieces(readStrings(tensors, 'vocabulary'));
    this.positions = weights.matrix('positions', settings.window + 2, this.width);
    this.cases = weights.matrix('cases', LETTER_CASES, this.width);
    this.normalise = normaliser(weights, 'norm', settings);
    this.layers = Array.from(
      { length: settings.layers },
      (_, depth) => new TransformerLayer(weights, `layers.${depth}`, settings),
    );
  }

  /** The mean of the word's pieces. */
  wordVector(word: string): Float32Array | undefined {
    const ids = this.piecesOf(plainSpelling(word));
    if (ids.includes(this.pieces.unknown)) return undefined;
    const rows = ids.map((id) => readRow(this.tensors, 'pieces', id));
    return new Float32Array(this.vectorDimensions).map(
      (_, column) => rows.reduce((sum, row) => sum + row[column], 0) / rows.length,
    );
  }

  knows(word: string): boolean {
    return this.pieces.idOf(word) >= 0;
  }

  /** A word's state is that of its first piece. */
  encode(sentences: readonly (readonly string[])[], noise: Noise = {}): Encoding[] {
    const encodings = sentences.map((words) => ({
      words,
      ...noiseOf(words, noise),
      states: new Float32Array(words.length * this.width),
    }));
    const sequences = encodings.flatMap((encoding) => this.sequencesOf(encoding));
    for (const run of runsOf(sequences, ({ pieces }) => pieces.length, BATCH_ROWS)) {
      this.workspace.scoped(() => this.encodeRun(run));
    }
    return encodings;
  }

  private piecesOf(plain: string): number[] {
    const { mostPieces } = this.settings;
    const ids = this.pieces.split(plain);
    if (ids.length > mostPieces) ids.splice(mostPieces - 1, ids.length - mostPieces);
    return ids.length > 0 ? ids : [this.pieces.unknown];
  }

  private sequencesOf({ words, states }: Encoding): Sequence[] {
    const plain = words.map(plainSpelling);
    const split = plain.map((word) => this.piecesOf(word));
    const counts = split.map((ids) => ids.length);
    return windowsOf(counts, this.settings.window, this.settings.margin).map(({ read, kept }) => {
      const [pieces, cases, asking] = [[this.pieces.idOf('[CLS]')], [0], [] as number[]];
      for (let word = read[0]; word < read[1]; word++) {
        if (kept[0] <= word && word < kept[1]) asking.push(pieces.length);
        pieces.push(...split[word]);
        cases.push(...split[word].map(() => letterCase(plain[word])));
      }
      pieces.push(this.pieces.idOf('[SEP]'));
      cases.push(0);
      return { pieces, cases, asking, states: states.subarray(kept[0] * this.width) };
    });
  }

  private encodeRun(sequences: readonly Sequence[]): void {
    const batch = new Batch(sequences.map(({ pieces }) => pieces.length));
    const words = new Batch(sequences.map(({ asking }) => asking.length));
    const rows = words.mapTokens((at, word) => batch.starts[at] + sequences[at].asking[word]);
    let states = this.embed(sequences, batch);
    for (const layer of this.layers) {
      const isLast = layer === this.layers.at(-1);
      states = layer.apply(states, batch, isLast ? { rows, batch: words } : undefined);
    }
    sequences.forEach((sequence, at) => sequence.states.set(words.copyRows(states, at)));
  }

  private embed(sequences: readonly Sequence[], batch: Batch): Matrix {
    const states = this.workspace.matrix(batch.size, this.width);
    // The table is large and little of it is read, so it is not copied into the workspace.
    batch
      .mapTokens((at, piece) => sequences[at].pieces[piece])
      .forEach((id, row) => states.data.set(readRow(this.tensors, 'pieces', id), row * this.width));
    gatherRows(
      states,
      this.positions,
      batch.mapTokens((_, piece) => piece),
    );
    gatherRows(
      states,
      this.cases,
      batch.mapTokens((at, piece) => sequences[at].cases[piece]),
    );
    this.normalise(states);
    return states;
  }
}
