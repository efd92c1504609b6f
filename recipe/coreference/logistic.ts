const STEPS = 300;
const RATE = 0.3;

export function logistic(weights: readonly number[], input: readonly number[]): number {
  let score = 0;
  for (let at = 0; at < input.length; at++) score += weights[at] * input[at];
  return 1 / (1 + Math.exp(-score));
}

/** Logistic regression with a unit Gaussian prior, by Adagrad on the whole set. */
export function fitLogistic(
  inputs: readonly (readonly number[])[],
  answers: readonly boolean[],
): number[] {
  const weights = (inputs.at(0) ?? []).map(() => 0);
  const squares = weights.map(() => 1e-8);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.slice();
    inputs.forEach((input, row) => {
      const error = logistic(weights, input) - Number(answers[row]);
      for (let at = 0; at < input.length; at++) gradient[at] += error * input[at];
    });
    gradient.forEach((slope, at) => {
      squares[at] = 0.98 * squares[at] + slope ** 2;
      weights[at] -= (RATE * slope) / Math.sqrt(squares[at]);
    });
  }
  return weights;
}
