import { expect, test } from '@jest/globals';
import { ChoiceModel } from '../src/choice-model.js';
import { packChoice } from '../src/likelihood.js';

test('training reaches the maximum-likelihood odds, which are the counts', () => {
  const choices = [0, 0, 0, 1].map((gold) => packChoice([[11], [22]], gold));
  const model = ChoiceModel.train(choices, {
    seed: 1,
    epochs: 20,
    rate: 0.1,
    dropout: 0,
    mostFeatures: 9,
  });
  expect(model.score([11]) - model.score([22])).toBeCloseTo(Math.log(3), 1);
  expect(model.score([33])).toBe(0);
});
