import { mixHash } from '@semrole/core';
import {
  Batch,
  BiLstm,
  denseLayer,
  DISTANCE_BUCKETS,
  distanceBucket,
  SCORE_GAIN,
  TimeSteps,
  type Dense,
  type Linear,
  type Tape,
  type Variable,
  type Weights,
} from '@semrole/kernels/layers';
import type { ParserSizes } from './sizes.js';

const INPUT_DROPOUT = 0.2;
const STATE_DROPOUT = 0.15;
const DISTANCE_DEVIATION = 0.3;

/** A predicate, by its sentence's place in a batch and its own place in the sentence. */
export interface PredicatePlace {
  sentence: number;
  token: number;
}

/**
 * A small BiLSTM that reads a sentence once for each predicate and scores BIO tags. Its gates are
 * a sum of four terms: the token's, the predicate's, their distance's and their product's. Only
 * the last, which is narrow, is multiplied out anew for each pair.
 */
export class RoleTagger {
  private readonly lstm: BiLstm;
  private readonly tokenInput: Dense;
  private readonly predicateInput: Dense;
  private readonly tokenGates: Linear;
  private readonly predicateGates: Linear;
  private readonly pairGates: Linear;
  private readonly distanceGates: Variable;
  private readonly output: Dense;

  constructor(
    weights: Weights,
    inputs: number,
    private readonly sizes: ParserSizes,
    tagCount: number,
  ) {
    const { roleLstm, roleInput, rolePair } = sizes;
    this.lstm = new BiLstm(weights, 'roles', roleLstm);
    const gates = this.lstm.gateColumns;
    this.tokenInput = denseLayer(weights, 'roles.token', inputs, roleInput + rolePair);
    this.predicateInput = denseLayer(weights, 'roles.predicate', inputs, roleInput + rolePair);
    this.tokenGates = weights.linear('roles.tokenGates', roleInput, gates);
    this.predicateGates = weights.linear('roles.predicateGates', roleInput, gates);
    this.pairGates = weights.linear('roles.pairGates', rolePair, gates);
    this.distanceGates = weights.table(
      'roles.distanceGates',
      DISTANCE_BUCKETS,
      gates,
      DISTANCE_DEVIATION,
    );
    this.output = denseLayer(weights, 'roles.output', 2 * roleLstm, tagCount, SCORE_GAIN);
  }

  /** Tag scores for the tokens of each predicate's sentence, one predicate after another. */
  score(
    tape: Tape,
    batch: Batch,
    states: Variable,
    predicates: readonly PredicatePlace[],
  ): Variable {
    const { starts, lengths, seeds } = batch;
    const readings = new Batch(
      predicates.map(({ sentence }) => lengths[sentence]),
      seeds && predicates.map(({ sentence, token }) => mixHash(~seeds[sentence], token)),
    );
    const steps = new TimeSteps(readings.lengths);
    const byStep = (valueOf: (predicate: number, token: number) => number): Int32Array =>
      steps.byStep(readings.mapTokens(valueOf));
    const gates = this.lstm.newGates(tape, steps);

    const tokenFactors = this.addSide(tape, gates, {
      hidden: tape.hidden(this.tokenInput, states),
      seeds: batch.tokenSeeds,
      toGates: this.tokenGates,
      rows: byStep((predicate, token) => starts[predicates[predicate].sentence] + token),
    });
    const ownRows = Int32Array.from(predicates, ({ sentence, token }) => starts[sentence] + token);
    const predicateFactors = this.addSide(tape, gates, {
      hidden: tape.hidden(this.predicateInput, tape.rows(states, ownRows)),
      seeds: readings.seeds && Int32Array.from(readings.seeds),
      toGates: this.predicateGates,
      rows: byStep((predicate) => predicate),
    });
    const pairs = tape.zeros(readings.size, this.sizes.rolePair);
    tape.addProduct(pairs, tokenFactors, predicateFactors);
    tape.addLinear(gates, this.pairGates, pairs);
    const distances = byStep((index, token) => distanceBucket(token - predicates[index].token));
    tape.addRows(gates, this.distanceGates, distances);

    const read = tape.rows(this.lstm.run(tape, gates, steps), steps.rows);
    return tape.dense(this.output, tape.dropout(read, STATE_DROPOUT, readings.tokenSeeds));
  }

  /** Adds the tokens' or the predicates' term to the gates, and returns their half of the product. */
  private addSide(
    tape: Tape,
    gates: Variable,
    side: { hidden: Variable; seeds?: Int32Array; toGates: Linear; rows: Int32Array },
  ): Variable {
    const { roleInput, rolePair } = this.sizes;
    const hidden = tape.dropout(side.hidden, INPUT_DROPOUT, side.seeds);
    const terms = tape.zeros(hidden.value.rows, this.lstm.gateColumns);
    tape.addLinear(terms, side.toGates, hidden.columns(0, roleInput));
    tape.addRows(gates, terms, side.rows);
    return tape.rows(side.hidden.columns(roleInput, rolePair), side.rows);
  }
}
