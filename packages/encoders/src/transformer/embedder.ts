import { readRow, readStrings, type Encoding, type Noise, type Tensors } from '@semrole/core';
import { gatherRows, normaliseRows, Workspace, type Matrix } from '@semrole/kernels';
import { Batch, runsOf, StoredWeights } from '@semrole/kernels/layers';
import { letterCase, plainSpelling } from '../spelling.js';
import { noiseOf } from '../word-encoder.js';
import { settingsOf, type TransformerSettings } from './settings.js';
import { windowsOf } from './windows.js';
import { WordPieces } from './word-pieces.js';

/** Enough rows to pay for fetching each weight, and few enough for a layer's work to stay in cache. */
const RUN_ROWS = 256;
const LETTER_CASES = 3;

/** One window of a sentence. */
interface Sequence {
  pieces: number[];
  cases: number[];
  /** The first piece of each word that is kept. */
  asking: number[];
  /** Where those words' states go. */
  states: Float32Array;
}

/** Sequences that go through an engine's layers together. */
export interface Run {
  /** A row for each piece. */
  embedded: Float32Array;
  pieces: Batch;
  /** The rows whose last states are wanted: a word's state is that of its first piece. */
  asking: Int32Array;
  words: Batch;
  /** Hands those states, a row for each word, to the sentences' encodings. */
  keep(states: Float32Array): void;
}

/** What a transformer does before its layers, on any engine: word pieces, windows and embeddings. */
export class Embedder {
  readonly settings: TransformerSettings;
  readonly pieces: WordPieces;
  private readonly workspace = new Workspace();
  private readonly positions: Matrix;
  private readonly cases: Matrix;
  private readonly gain: Matrix;
  private readonly bias: Matrix;

  constructor(private readonly tensors: Tensors) {
    const { width, window } = (this.settings = settingsOf(tensors));
    const weights = new StoredWeights(this.workspace, tensors);
    this.pieces = new WordPieces(readStrings(tensors, 'vocabulary'));
    this.positions = weights.matrix('positions', window + 2, width);
    this.cases = weights.matrix('cases', LETTER_CASES, width);
    this.gain = weights.matrix('norm', 1, width);
    this.bias = weights.matrix('norm.bias', 1, width);
  }

  piecesOf(plain: string): number[] {
    const { mostPieces } = this.settings;
    const ids = this.pieces.split(plain);
    if (ids.length > mostPieces) ids.splice(mostPieces - 1, ids.length - mostPieces);
    return ids.length > 0 ? ids : [this.pieces.unknown];
  }

  /** Encodings whose states are still to be filled, by their {@link runs}. */
  blankEncodings(sentences: readonly (readonly string[])[], noise: Noise = {}): Encoding[] {
    return sentences.map((words) => ({
      words,
      ...noiseOf(words, noise),
      states: new Float32Array(words.length * this.settings.width),
    }));
  }

  *runs(encodings: readonly Encoding[]): Generator<Run> {
    const all = encodings.flatMap((encoding) => this.sequencesOf(encoding));
    const { width } = this.settings;
    for (const sequences of runsOf(all, ({ pieces }) => pieces.length, RUN_ROWS)) {
      const pieces = new Batch(sequences.map((sequence) => sequence.pieces.length));
      const words = new Batch(sequences.map(({ asking }) => asking.length));
      yield {
        embedded: this.workspace.scoped(() => this.embed(sequences, pieces).data.slice()),
        pieces,
        asking: words.mapTokens((at, word) => pieces.starts[at] + sequences[at].asking[word]),
        words,
        keep: (kept) =>
          sequences.forEach(({ states }, at) =>
            states.set(kept.subarray(words.starts[at] * width, words.starts[at + 1] * width)),
          ),
      };
    }
  }

  private sequencesOf({ words, states }: Encoding): Sequence[] {
    const { window, margin, width } = this.settings;
    const plain = words.map(plainSpelling);
    const split = plain.map((word) => this.piecesOf(word));
    const counts = split.map((ids) => ids.length);
    return windowsOf(counts, window, margin).map(({ read, kept }) => {
      const [pieces, cases, asking] = [[this.pieces.idOf('[CLS]')], [0], [] as number[]];
      for (let word = read[0]; word < read[1]; word++) {
        if (kept[0] <= word && word < kept[1]) asking.push(pieces.length);
        pieces.push(...split[word]);
        cases.push(...split[word].map(() => letterCase(plain[word])));
      }
      pieces.push(this.pieces.idOf('[SEP]'));
      cases.push(0);
      return { pieces, cases, asking, states: states.subarray(kept[0] * width) };
    });
  }

  private embed(sequences: readonly Sequence[], batch: Batch): Matrix {
    const { width, epsilon } = this.settings;
    const states = this.workspace.matrix(batch.size, width);
    const ids = batch.mapTokens((at, piece) => sequences[at].pieces[piece]);
    const positions = batch.mapTokens((_, piece) => piece);
    const cases = batch.mapTokens((at, piece) => sequences[at].cases[piece]);
    // The table is large and little of it is read, so it is not copied into the workspace.
    ids.forEach((id, row) => states.data.set(readRow(this.tensors, 'pieces', id), row * width));
    gatherRows(states, this.positions, positions);
    gatherRows(states, this.cases, cases);
    normaliseRows(states, this.gain, this.bias, epsilon);
    return states;
  }
}
