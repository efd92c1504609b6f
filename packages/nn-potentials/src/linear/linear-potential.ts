import { mixHash, requireTensor, type Potential, type Tensors } from '@semrole/core';
import { bagCount, type RoleProblem } from '../problem.js';
import { abstainFromUnknownRoles, findRows, Vocabulary } from '../vocabulary.js';

/** Where a problem's weights lie: that of a conjunction and a role is at `base + column`. */
export interface WeightPlaces {
  /** For each span, the base of each of its conjunctions. */
  bases: Int32Array[];
  /** For each role. */
  columns: Int32Array;
}

/**
 * The baseline of Täckström et al. (2015): g(s, r) = θ · φ(r, s, x, t, ℓ, f). Each atomic feature is
 * conjoined with the role three times: alone, with the span's position, and with the frame.
 * Conjunctions are hashed into one table, where the weights of their roles lie side by side.
 */
export class LinearPotential implements Potential<RoleProblem> {
  constructor(
    readonly vocabulary: Vocabulary,
    readonly weights: Float32Array,
  ) {}

  static fromTensors(tensors: Tensors): LinearPotential {
    const weights = requireTensor(tensors, 'conjunctions').data as Float32Array;
    return new LinearPotential(Vocabulary.fromTensors(tensors), weights);
  }

  score(problem: RoleProblem): Float32Array {
    const scores = this.sumWeights(this.place(problem));
    return abstainFromUnknownRoles(scores, this.vocabulary.identityRows(problem.roles));
  }

  place({ spans, frame, roles }: RoleProblem): WeightPlaces {
    const { ids, offsets } = findRows(this.vocabulary.spans, spans);
    const baseCount = this.weights.length - this.vocabulary.roles.keys.length;
    const bases = Array.from({ length: bagCount(spans) - 1 }, (_, span) => {
      const rows = [
        ...ids.subarray(0, offsets[1]),
        ...ids.subarray(offsets[span + 1], offsets[span + 2]),
      ];
      const contexts = [0, spans.keys[spans.offsets[span + 1]], frame.keys[0]];
      const places = new Int32Array(rows.length * contexts.length);
      let count = 0;
      for (const row of rows) {
        for (const context of contexts) places[count++] = (mixHash(context, row) >>> 0) % baseCount;
      }
      return places;
    });
    const columns = roles.offsets
      .subarray(0, -1)
      .map((offset) => Math.max(0, this.vocabulary.roles.find(roles.keys[offset])));
    return { bases, columns };
  }

  sumWeights({ bases, columns }: WeightPlaces): Float32Array {
    const { weights } = this;
    const scores = new Float32Array(bases.length * columns.length);
    bases.forEach((places, span) => {
      for (let role = 0; role < columns.length; role++) {
        const column = columns[role];
        let sum = 0;
        for (let index = 0; index < places.length; index++) sum += weights[places[index] + column];
        scores[span * columns.length + role] = sum;
      }
    });
    return scores;
  }
}
