import { mixHash } from '@semrole/core';
import { Batch } from './batch.js';
import { BiLstm } from './bilstm.js';
import { DISTANCE_BUCKETS, distanceBucket } from './distance.js';
import type { Pass } from './pass.js';
import type { ParserSizes } from './sizes.js';
import { TimeSteps } from './time-steps.js';
import type { Variable } from './variable.js';
import { denseLayer, SCORE_GAIN, type Dense, type Linear, type Weights } from './weights.js';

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
    pass: Pass,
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
    const gates = this.lstm.newGates(pass, steps);

    const tokenFactors = this.addSide(pass, gates, {
      hidden: pass.hidden(this.tokenInput, states),
      seeds: batch.tokenSeeds,
      toGates: this.tokenGates,
      rows: byStep((predicate, token) => starts[predicates[predicate].sentence] + token),
    });
    const ownRows = Int32Array.from(predicates, ({ sentence, token }) => starts[sentence] + token);
    const predicateFactors = this.addSide(pass, gates, {
      hidden: pass.hidden(this.predicateInput, pass.rows(states, ownRows)),
      seeds: readings.seeds && Int32Array.from(readings.seeds),
      toGates: this.predicateGates,
      rows: byStep((predicate) => predicate),
    });
    const pairs = pass.zeros(readings.size, this.sizes.rolePair);
    pass.addProduct(pairs, tokenFactors, predicateFactors);
    pass.addLinear(gates, this.pairGates, pairs);
    const distances = byStep((index, token) => distanceBucket(token - predicates[index].token));
    pass.addRows(gates, this.distanceGates, distances);

    const read = pass.rows(this.lstm.run(pass, gates, steps), steps.rows);
    return pass.dense(this.output, pass.dropout(read, STATE_DROPOUT, readings.tokenSeeds));
  }

  /** Adds the tokens' or the predicates' term to the gates, and returns their half of the product. */
  private addSide(
    pass: Pass,
    gates: Variable,
    side: { hidden: Variable; seeds?: Int32Array; toGates: Linear; rows: Int32Array },
  ): Variable {
    const { roleInput, rolePair } = this.sizes;
    const hidden = pass.dropout(side.hidden, INPUT_DROPOUT, side.seeds);
    const terms = pass.zeros(hidden.value.rows, this.lstm.gateColumns);
    pass.addLinear(terms, side.toGates, hidden.columns(0, roleInput));
    pass.addRows(gates, terms, side.rows);
    return pass.rows(side.hidden.columns(roleInput, rolePair), side.rows);
  }
}
