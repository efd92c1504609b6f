import { expect, test } from '@jest/globals';
import { Labeller } from '@semrole/pipeline';
import { ADA } from './support/toy-corpus.js';
import { SPANS, toyModel } from './support/toy-models.js';

const model = toyModel(SPANS, { epochs: 1 });
const labeller = new Labeller(model);
const { tokens } = ADA.ditransitive;

test("a proposition's confidence is its predicate's times its frame's, to four places", () => {
  const [{ detector, identifier }] = model.tasks;
  const [found] = detector.detect(ADA.ditransitive);
  const frame = identifier.identify(ADA.ditransitive, found.predicate);
  const [{ confidence }] = labeller.labelRecord({ tokens }).propositions ?? [];
  expect(confidence).toBe(Number((found.confidence * frame.confidence).toFixed(4)));
  expect(confidence).toBeLessThan(1);
});

test('what the input gives is certain, unless it says otherwise', () => {
  const confidenceOf = (given: object) =>
    labeller.labelRecord({ tokens, propositions: [{ predicate: { token: 1 }, ...given }] })
      .propositions?.[0].confidence;
  expect(confidenceOf({ frame: 'sell.01' })).toBe(1);
  expect(confidenceOf({ frame: 'sell.01', confidence: 0.25 })).toBe(0.25);
  expect(confidenceOf({ confidence: 0.25 })).toBe(confidenceOf({}));
});
