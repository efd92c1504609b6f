import { Random } from '@semrole/core';
import { gatherRows, gatherSum, QuantisedTable, type Matrix } from '@semrole/kernels';
import {
  BiLstm,
  denseLayer,
  TimeSteps,
  type Batch,
  type Dense,
  type Tape,
  type Variable,
  type Weights,
} from '@semrole/kernels/layers';
import type { KnownGates } from './known-gates.js';
import { FEATURES_A_WORD, type WordRows } from './word-rows.js';

/** How often one of a word's features, or its vector, is left out altogether. */
const FEATURE_DROPOUT = 0.15;
const INPUT_DROPOUT = 0.2;
const STATE_DROPOUT = 0.33;
const EMBEDDING_DEVIATION = 0.15;

export interface RecurrentSizes {
  embedding: number;
  /** The width of one direction. */
  lstm: number;
  layers: number;
}

/** Row i of `out` += scale · the table's rows that the slots name for i. A negative id adds nothing. */
function addFrozenRows(
  out: Matrix,
  table: QuantisedTable,
  slots: readonly Int32Array[],
  scale: number,
): void {
  const ids = new Int32Array(out.rows * slots.length);
  const offsets = new Int32Array(out.rows + 1);
  for (let row = 0, count = 0; row < out.rows; offsets[++row] = count) {
    for (const slot of slots) if (slot[row] >= 0) ids[count++] = slot[row];
  }
  const sums = out.workspace.matrix(out.rows, out.columns);
  gatherSum(sums, table, { ids, offsets });
  gatherRows(
    out,
    sums,
    slots[0].map((_, row) => row),
    scale,
  );
}

/** Summed feature embeddings beside a frozen word vector, under a stack of BiLSTMs. */
export class RecurrentLayers {
  private readonly embeddings: Variable | QuantisedTable;
  private readonly layers: { input: Dense; lstm: BiLstm }[];

  constructor(
    weights: Weights,
    private readonly sizes: RecurrentSizes,
    private readonly vocabulary: WordRows,
    private readonly vectors: QuantisedTable,
  ) {
    const { embedding, lstm: width, layers } = sizes;
    const { featureCount } = vocabulary;
    this.embeddings =
      weights.frozenTable?.('embeddings', featureCount, embedding) ??
      weights.table('embeddings', featureCount, embedding, EMBEDDING_DEVIATION);
    this.layers = Array.from({ length: layers }, (_, layer) => {
      const lstm = new BiLstm(weights, `encoder${layer}`, width);
      const inputs = layer === 0 ? embedding + vectors.columns : 2 * width;
      return { lstm, input: denseLayer(weights, `encoder${layer}`, inputs, lstm.gateColumns) };
    });
  }

  /** A state for each of the batch's words. */
  encode(tape: Tape, batch: Batch, words: readonly string[], known?: KnownGates): Variable {
    const steps = new TimeSteps(batch.lengths);
    const tokenSeeds = batch.tokenSeeds && steps.byStep(batch.tokenSeeds);
    const sequenceSeeds = batch.sequenceSeeds && steps.byStep(batch.sequenceSeeds);
    const wordsByStep = Array.from(steps.places, (place) => words[place]);
    let states: Variable | undefined;
    for (const { input, lstm } of this.layers) {
      const gates = lstm.newGates(tape, steps);
      if (states) tape.dense(input, states, gates);
      else this.addWordGates(tape, gates, wordsByStep, tokenSeeds, known);
      states = tape.dropout(lstm.run(tape, gates, steps), STATE_DROPOUT, sequenceSeeds);
    }
    return tape.rows(states as Variable, steps.rows);
  }

  /** The first layer's input. Without dropout, a word that is repeated is multiplied out once. */
  private addWordGates(
    tape: Tape,
    gates: Variable,
    words: string[],
    seeds?: Int32Array,
    known?: KnownGates,
  ): void {
    const [{ input }] = this.layers;
    if (seeds) {
      tape.dense(input, tape.dropout(this.embed(tape, words, seeds), INPUT_DROPOUT, seeds), gates);
      return;
    }
    const rowOf = new Map<string, number>();
    const rows = new Int32Array(words.length).fill(-1);
    for (const token of known?.addTo(gates.value, words) ?? words.keys()) {
      rowOf.set(words[token], (rows[token] = rowOf.get(words[token]) ?? rowOf.size));
    }
    const distinct = [...rowOf.keys()];
    const computed = tape.dense(input, this.embed(tape, distinct));
    tape.addRows(gates, computed, rows);
    known?.keep(distinct, computed.value);
  }

  private embed(tape: Tape, words: readonly string[], seeds?: Int32Array): Variable {
    const { embedding } = this.sizes;
    const slots = Array.from({ length: FEATURES_A_WORD + 1 }, () => new Int32Array(words.length));
    words.forEach((word, row) => {
      const ids = this.vocabulary.idsOf(word);
      const random = seeds && new Random(seeds[row]);
      for (let slot = 0; slot < slots.length; slot++) {
        slots[slot][row] = random && random.next() < FEATURE_DROPOUT ? -1 : ids[slot];
      }
    });
    const scale = seeds ? 1 / (1 - FEATURE_DROPOUT) : 1;
    const input = tape.zeros(words.length, embedding + this.vectors.columns);
    const { embeddings, vectors } = this;
    const [features, summed] = [slots.slice(0, FEATURES_A_WORD), input.columns(0, embedding)];
    if (embeddings instanceof QuantisedTable)
      addFrozenRows(summed.value, embeddings, features, scale);
    else for (const ids of features) tape.addRows(summed, embeddings, ids, scale);
    const vectorColumns = input.columns(embedding, vectors.columns).value;
    addFrozenRows(
      vectorColumns,
      vectors,
      slots.slice(FEATURES_A_WORD),
      scale / this.vocabulary.vectors.deviation,
    );
    return input;
  }
}
