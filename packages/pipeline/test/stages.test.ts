import { describe, expect, test } from '@jest/globals';
import {
  decode,
  encode,
  findPredicates,
  identifyFrames,
  Labeller,
  parse,
  propose,
  score,
  split,
  tokenise,
  type CandidateSource,
  type LabellerOptions,
  type Potential,
  type SpanProblem,
} from '@semrole/pipeline';
import { prepareTraining } from '@semrole/training';
import { fixtureModel } from './support/format-fixture.js';
import { HELD_OUT } from './support/toy-corpus.js';
import { SPANS } from './support/toy-models.js';

const model = fixtureModel();
const TEXT = 'Omar sold Ada a kayak. The bike that broke fell.';

test.each(model.tasks)('the stages, composed by hand, are the labeller in $scheme', (task) => {
  const sentences = tokenise(split([{ text: TEXT }], model.language), model.language);
  const parsed = parse(encode(sentences, model.encoder), model.syntax);
  const framed = identifyFrames(findPredicates(parsed, task), task);
  const labelled = decode(score(propose(framed, task), task.potentials), task);
  expect(labelled[0].propositions[0].arguments.length).toBeGreaterThan(0);
  expect(labelled).toEqual(new Labeller(model).labelText(TEXT, { scheme: task.scheme }));
});

describe("a third party's parts", () => {
  /** "Ada a", which no tree would give. */
  const odd: CandidateSource = { propose: () => [{ span: [2, 4], rule: 'odd' }] };
  const likesOdd: Potential<SpanProblem> = {
    score: ({ candidates, roles }) =>
      Float32Array.from(
        candidates.flatMap(({ rule }) =>
          roles.map((role) => (rule === 'odd' && role === 'ARG2' ? 1 : 0)),
        ),
      ),
  };
  const label = (options: LabellerOptions) =>
    new Labeller(model, options).labelTokens(['Omar', 'sold', 'Ada', 'a', 'kayak'], {
      predicates: [1],
    });
  const recipientBy = (options: LabellerOptions) =>
    label(options).propositions[0].arguments.find(({ role }) => role === 'ARG2')?.text;

  test('a source adds spans, and a potential of enough weight has them chosen', () => {
    const weighing = (weight: number) => [{ potential: likesOdd, weight }];
    expect(recipientBy({ candidateSources: [odd], potentials: weighing(100) })).toBe('Ada a');
    expect(recipientBy({ candidateSources: [odd], potentials: weighing(0) })).toBe('Ada');
    expect(recipientBy({ potentials: weighing(100) })).toBe('Ada');
  });

  test('a potential can forbid a role', () => {
    const potential: Potential<SpanProblem> = {
      score: ({ candidates, roles }) =>
        Float32Array.from(
          candidates.flatMap(() => roles.map((role) => (role === 'ARG2' ? -Infinity : 0))),
        ),
    };
    expect(recipientBy({ potentials: [{ potential }] })).toBeUndefined();
  });

  test('a span that is there already, or lies over the predicate, changes nothing', () => {
    const spans = [
      [0, 1],
      [0, 2],
    ] as const;
    const source: CandidateSource = {
      propose: () => spans.map((span) => ({ span, rule: 'again' })),
    };
    expect(label({ candidateSources: [source] })).toEqual(label({}));
  });

  test('a span outside the sentence is refused, with its rule', () => {
    const source: CandidateSource = { propose: () => [{ span: [4, 6], rule: 'far' }] };
    expect(label({ candidateSources: [source] }).error).toEqual({
      code: 'BAD_SPAN',
      message:
        'the rule "far" proposed [4, 6] with head 4 in a sentence of 5 tokens; propose half-open ranges, counted from 0, that hold their heads',
    });
  });

  test('training takes a source too', () => {
    const first: CandidateSource = {
      propose: ({ sentence }) => [
        { span: [sentence.tokens.length - 2, sentence.tokens.length], rule: 'tail' },
      ],
    };
    const [plain, wider] = [[], [first]].map(
      (candidateSources) =>
        prepareTraining([{ ...SPANS, candidateSources }]).tasks[0].summary.candidates,
    );
    expect(wider).toBeGreaterThan(plain);
  });
});

test('the seed reaches the trainers of predicates and frames', () => {
  const [first, second] = [1, 2].map(
    (seed) => prepareTraining([{ ...SPANS, dev: HELD_OUT }], { seed }).tasks[0].tensors,
  );
  expect(first['detector.weights']).not.toEqual(second['detector.weights']);
});
