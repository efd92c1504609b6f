import { expect, it } from '@jest/globals';
import { Random, type Span } from '@semrole/core';
import { RoleTags } from '../src/index.js';

const ROLES = ['X', 'Y'];
const TAGS = ['O', 'B-X', 'I-X', 'B-Y', 'I-Y'];
const LENGTH = 4;

const random = new Random(4);
const scores = Array.from({ length: LENGTH }, () => TAGS.map(() => 4 * random.next()));
const probabilities = scores.map((row) =>
  row.map((score) => Math.exp(score) / row.reduce((sum, other) => sum + Math.exp(other), 0)),
);
const tags = new RoleTags(
  ROLES,
  Float32Array.from(scores.flat()),
  Float32Array.from(probabilities.flat()),
);
const chance = (token: number, tag: string) => probabilities[token][TAGS.indexOf(tag)];

const spans = scores.flatMap((_, start) =>
  scores.slice(start).map((_, extra): Span => [start, start + extra + 1]),
);
const taggings = scores.reduce<string[][]>(
  (starts) => starts.flatMap((start) => TAGS.map((tag) => [...start, tag])),
  [[]],
);

function enumerated([start, end]: Span, role: string) {
  return taggings
    .filter((tagging) => tagging[start] === `B-${role}` && tagging[end] !== `I-${role}`)
    .filter((tagging) => tagging.slice(start + 1, end).every((tag) => tag === `I-${role}`))
    .map((tagging) => tagging.reduce((product, tag, token) => product * chance(token, tag), 1))
    .reduce((sum, probability) => sum + probability);
}

it.each(spans)('scores the span from %i to %i against O', (start, end) => {
  ROLES.forEach((role, index) => {
    let expected = 0;
    for (let token = start; token < end; token++) {
      const tag = `${token === start ? 'B' : 'I'}-${role}`;
      expected += Math.log(chance(token, tag) / chance(token, 'O'));
    }
    expect(tags.spanScores([start, end])[index]).toBeCloseTo(expected, 4);
  });
});

it.each([0, 0.05, 0.15])('lists the spans above %f as enumeration does', (threshold) => {
  const expected = spans
    .map((span) => {
      const [first, second] = ROLES.map((role) => enumerated(span, role));
      expect(tags.spanProbability(span)).toBeCloseTo(first + second, 5);
      return { span, role: first > second ? 'X' : 'Y', probability: first + second };
    })
    .filter(({ probability }) => probability > threshold)
    .sort((one, other) => other.probability - one.probability)
    .map((found) => ({ ...found, probability: expect.closeTo(found.probability, 5) }));
  expect(expected).not.toEqual([]);
  expect(tags.likelySpans(threshold)).toEqual(expected);
});

it.each([
  [2, 2],
  [-1, 1],
  [3, 5],
  [0.5, 2],
])('refuses the span from %f to %f', (start, end) => {
  const refusal = expect.objectContaining({ code: 'BAD_SPAN' });
  expect(() => tags.spanScores([start, end])).toThrow(refusal);
  expect(() => tags.spanProbability([start, end])).toThrow(refusal);
});
