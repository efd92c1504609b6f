import { describe, expect, test } from '@jest/globals';
import { CalibrationScorer, PredicateScorer, SyntaxScorer } from '@semrole/scoring';
import { parsed, proposition, sentence } from './support/builders.js';

describe('SyntaxScorer', () => {
  test('punctuation counts, subtypes do not, and a layer that gold lacks is absent', () => {
    const scorer = new SyntaxScorer();
    scorer.add(
      parsed('It/PRP/2/nsubj:pass was/VBD/2/aux/be sold/VBN/-/root/sell ././2/punct'),
      parsed('It/PRP/2/nsubj was/VBD/2/cop/was sold/JJ/-/root/sold ././1/punct'),
    );
    const { tokens, ...layers } = scorer.result();
    expect(tokens.f1).toBe(100);
    expect(layers).toEqual({ xpos: 75, lemmas: 50, uas: 75, las: 50 });
  });

  test('a mis-split word is wrong on every layer', () => {
    const scorer = new SyntaxScorer();
    scorer.add(
      parsed('We/PRP/3/nsubj ca/MD/3/aux nt/RB/3/advmod go/VB/-/root'),
      parsed('We/PRP/2/nsubj cant/MD/2/aux go/VB/-/root'),
    );
    const { tokens, las } = scorer.result();
    expect(tokens).toMatchObject({ correct: 2, excess: 1, missed: 2 });
    expect(las).toBeCloseTo(400 / 7);
  });
});

test('PredicateScorer scores detection, and frames among what was detected', () => {
  const scorer = new PredicateScorer('propbank');
  const labelled = (...frames: [string, number][]) =>
    sentence('a b c d', ...frames.map(([frame, token]) => proposition(frame, token)));
  scorer.add(
    labelled(['a.01', 0], ['b.01', 1], ['c.01', 2], ['Motion', 3]),
    labelled(['a.01', 0], ['other.01', 1], ['d.01', 3]),
  );
  expect(scorer.result()).toMatchObject({ correct: 2, excess: 1, missed: 1, frameAccuracy: 50 });
});

describe('CalibrationScorer', () => {
  const confident = (frame: string, token: number, roles: string, confidences: number[]) => {
    const built = proposition(frame, token, roles);
    built.arguments?.forEach((argument, index) => (argument.confidence = confidences[index]));
    return built;
  };

  test('each bin adds its gap, weighted by its size', () => {
    const scorer = new CalibrationScorer();
    scorer.add(
      sentence('a b c d', proposition('d.01', 3, 'A0:0-1 A2:2-3')),
      sentence(
        'a b c d',
        confident('d.01', 3, 'A0:0-1 A1:1-2 A2:2-3', [1, 0.9, 0.25]),
        confident('spurious.01', 0, 'A0:1-2', [0.5]),
      ),
    );
    const { error, count, bins } = scorer.result();
    expect(count).toBe(3);
    expect(bins[9]).toEqual({ count: 2, confidence: 95, accuracy: 50 });
    expect(error).toBeCloseTo((2 * 45 + 75) / 3);
  });

  test('roles under a wrong FrameNet frame do not count', () => {
    const scorer = new CalibrationScorer('framenet');
    scorer.add(
      sentence('a b', proposition('Motion', 1, 'Theme:0-1')),
      sentence('a b', confident('Travel', 1, 'Theme:0-1', [0.5])),
    );
    expect(scorer.result().count).toBe(0);
  });
});
