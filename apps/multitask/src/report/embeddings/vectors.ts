export type Vector = Float32Array;

export function dot(first: Vector, second: Vector): number {
  let total = 0;
  for (let at = 0; at < first.length; at++) total += first[at] * second[at];
  return total;
}

/** Of length 1, so that dot products are cosines. Zero stays zero. */
export function unit(vector: Vector): Vector {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

/** The vectors less their mean. */
export function centred(vectors: readonly Vector[]): Vector[] {
  const centre = new Float32Array(vectors[0]?.length);
  for (const vector of vectors) {
    vector.forEach((value, at) => (centre[at] += value / vectors.length));
  }
  return vectors.map((vector) => vector.map((value, at) => value - centre[at]));
}
