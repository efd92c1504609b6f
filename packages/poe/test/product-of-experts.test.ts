import { expect, test } from '@jest/globals';
import { Lattice } from '@semrole/constraint-dp';
import { ProductOfExperts } from '@semrole/poe';

const fixed = (...scores: number[]) => ({ score: () => Float32Array.from(scores) });

test('scores are summed, and each expert sees the problem', () => {
  const scaled = (factor: number) => ({ score: (size: number) => Float32Array.of(size * factor) });
  expect([...new ProductOfExperts([scaled(1), scaled(2), scaled(4)]).score(3)]).toEqual([21]);
});

test("the distribution is the normalised product of the experts' distributions", () => {
  const experts = [fixed(0.5, 1, -2), fixed(2, 0.25, 1)];
  const [first, second, product] = [...experts, new ProductOfExperts(experts)].map((potential) =>
    new Lattice({ spans: [[0, 1]], roleCount: 3, scores: potential.score(null) }).marginals(),
  );
  const products = first.map((probability, role) => probability * second[role]);
  const total = products.reduce((sum, value) => sum + value);
  products.forEach((value, role) => expect(product[role]).toBeCloseTo(value / total, 10));
});

test('weights scale the experts, and a forbidden pair stays forbidden', () => {
  const product = new ProductOfExperts([fixed(2, -Infinity), fixed(1, 9)], [0.5, 3]);
  expect([...product.score(null)]).toEqual([4, -Infinity]);
});

test('an expert of weight 0 has no say', () => {
  expect([...new ProductOfExperts([fixed(-Infinity), fixed(1)], [0, 1]).score(null)]).toEqual([1]);
});

test("an expert's own array is left as it was", () => {
  const kept = Float32Array.of(1);
  new ProductOfExperts([{ score: () => kept }, fixed(2)]).score(null);
  expect([...kept]).toEqual([1]);
});

test.each([
  [0, undefined, 'the product has no expert; give at least one, with a weight above 0'],
  [1, [0], 'the product has no expert; give at least one, with a weight above 0'],
  [2, [1], 'there are 1 weights for 2 experts; give one weight for each expert'],
  [2, [1, -1], 'the weight of expert 1 is -1; use a finite number that is not negative'],
  [1, [NaN], 'the weight of expert 0 is NaN; use a finite number that is not negative'],
])('%d experts with the weights %j are refused', (count, weights, message) => {
  const experts = Array.from({ length: count }, () => fixed(1));
  expect(() => new ProductOfExperts(experts, weights)).toThrow(
    expect.objectContaining({ code: 'BAD_OPTION', message }),
  );
});

test('experts that disagree on the number of scores are refused', () => {
  expect(() => new ProductOfExperts([fixed(1, 2), fixed(1, 2, 3)]).score(null)).toThrow(
    'expert 1 gave 3 scores, and those before it 2',
  );
});
