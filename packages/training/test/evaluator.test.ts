import { describe, expect, test } from '@jest/globals';
import { parseRecord, spanText, type Proposition, type Sentence } from '@semrole/core';
import { Labeller } from '@semrole/pipeline';
import { Evaluator, type EvaluateOptions, type PropositionErrors } from '@semrole/training';
import { proposition } from '../../../test/support/sentences.js';
import {
  ADA,
  FRAMENET,
  FRAMES,
  PROPBANK,
  renameRelations,
} from '../../pipeline/test/support/toy-corpus.js';
import { fault, SPANS, toyModel, toyParser } from '../../pipeline/test/support/toy-models.js';

// It knows the toy corpus by heart, so each error below is one that the test plants in gold.
const model = toyModel([SPANS, { train: FRAMENET, lexicon: FRAMES }]);
const parser = toyParser();
const labeller = new Labeller(model, { parser });

const evaluate = (gold: Sentence[], options?: EvaluateOptions) =>
  new Evaluator(labeller, options).add(gold).result();
const regilded = (sentence: Sentence, ...propositions: Proposition[]) => ({
  ...sentence,
  propositions,
});

const WRONG_ROLE = regilded(
  ADA.ditransitive,
  proposition('sell.01', 1, 'ARG0:0-1 ARGM-GOL:2-3 ARG1:3-5'),
);
const NO_CANDIDATE = regilded(ADA.ditransitive, proposition('sell.01', 1, 'ARG0:0-1 ARG1:2-4'));

describe('figures', () => {
  test('are perfect on what the model knows, with no stage figure for a given layer', () => {
    const result = evaluate(PROPBANK);
    expect(result).toMatchObject({
      metric: 'conll2005',
      f1: 100,
      complete: 100,
      sentences: 27,
      failed: 0,
    });
    expect(result.given).toEqual(['tokens', 'trees', 'predicates', 'frames']);
    expect(Object.keys(result.stages)).toEqual(['candidates', 'calibration']);
  });

  test('equal those counted by hand', () => {
    // Right, excess and missed: 2, 1, 1; then 1, 2, 1; then 1, 0, 0.
    const gold = [WRONG_ROLE, NO_CANDIDATE, ADA.intransitive];
    const candidates: number[] = [];
    labeller.labelRecords(gold, { onCandidates: (_, spans) => candidates.push(spans.length) });
    expect(evaluate(gold)).toMatchObject({
      counts: { correct: 4, excess: 3, missed: 2 },
      precision: expect.closeTo(400 / 7),
      recall: expect.closeTo(400 / 6),
      f1: expect.closeTo(800 / 13),
      complete: expect.closeTo(100 / 3),
      stages: {
        candidates: {
          recall: expect.closeTo(500 / 6),
          perPredicate: expect.closeTo((candidates[0] + candidates[1] + candidates[2]) / 3),
        },
        calibration: { count: 7 },
      },
    });
  });

  test('count a broken argument once, and only if all its pieces are right', () => {
    const firstPieceOnly = regilded(ADA.interrupted, proposition('say.01', 4, 'ARG1:0-2 ARG0:3-4'));
    expect(evaluate([firstPieceOnly]).counts).toMatchObject({ correct: 1, excess: 1, missed: 1 });
  });

  test('count the arguments of a sentence past the limit as missed', () => {
    expect(evaluate([ADA.intransitive, ADA.ditransitive], { maxTokens: 5 })).toMatchObject({
      failed: 1,
      counts: { correct: 1, excess: 0, missed: 3 },
    });
  });

  test('cover predicates and frames when they are predicted, auxiliaries included', () => {
    const gold = [
      ADA.auxiliary,
      regilded(ADA.intransitive, proposition('break.02', 2, 'ARG1:0-2')),
      regilded(ADA.modified, proposition('today.01', 4)),
    ];
    expect(evaluate(gold, { predict: ['predicates'] })).toMatchObject({
      metric: 'end-to-end',
      given: ['tokens', 'trees'],
      stages: {
        predicates: { correct: 3, excess: 1, missed: 1, frameAccuracy: expect.closeTo(200 / 3) },
      },
    });
  });

  test('cover the parse when it is predicted', () => {
    const gold = renameRelations(ADA.intransitive, (relation) => relation.replace('det', 'amod'));
    const { given, stages } = evaluate([gold], { predict: ['trees'] });
    expect(given).toEqual(['tokens', 'predicates', 'frames']);
    expect(stages.syntax).toMatchObject({ uas: 100, las: 75 });
  });

  test("are found by characters when the system's tokens are not gold's", () => {
    const { text, tokens } = labeller.labelRecord({ tokens: ['The loom', 'broke', '.'] });
    const gold = { text, tokens, propositions: [proposition('break.01', 1, 'ARG1:0-1')] };
    expect(evaluate([gold], { predict: ['tokens'] })).toMatchObject({
      f1: 100,
      given: [],
      stages: { candidates: { recall: 100 } },
    });
  });

  test('are of one scheme, and pass over sentences that say nothing of it', () => {
    const gold = [FRAMENET[0], ADA.modified, { ...ADA.intransitive, propositions: undefined }];
    expect(evaluate(gold, { metric: 'framenet', predict: ['predicates'] })).toMatchObject({
      f1: 100,
      sentences: 1,
    });
    expect(evaluate(gold, { predict: ['predicates'] })).toMatchObject({ f1: 100, sentences: 1 });
  });

  test('are the same however the corpus is cut, and are told sentence by sentence', () => {
    const correct: number[] = [];
    const evaluator = new Evaluator(labeller, {
      onSentence: (_, counts) => correct.push(counts.correct),
    });
    evaluator.add([WRONG_ROLE]).add([NO_CANDIDATE, ADA.modified]);
    expect(evaluator.result()).toEqual(evaluate([WRONG_ROLE, NO_CANDIDATE, ADA.modified]));
    expect(correct).toEqual([2, 1, 3]);
    expect(evaluator.report()).toMatch(/Overall +6 +3 +2 +66\.67 +75\.00 +70\.59/);
  });

  test('are the same on the asynchronous path', async () => {
    const evaluator = await new Evaluator(labeller).addAsync([WRONG_ROLE, ADA.modified]);
    expect(evaluator.result()).toEqual(evaluate([WRONG_ROLE, ADA.modified]));
  });

  test('say when they are of the very sentences that were trained on', () => {
    const inTwo = new Evaluator(labeller).add(PROPBANK.slice(0, 5)).add(PROPBANK.slice(5));
    expect(inTwo.result().isTrainingData).toBe(true);
    expect(evaluate([WRONG_ROLE]).isTrainingData).toBeUndefined();
  });

  test('are refused for a corpus without propositions, or with trees of another convention', () => {
    expect(() => evaluate(FRAMENET)).toThrow(fault('MISSING_LAYER', 'no propbank propositions'));
    const foreign = renameRelations(ADA.modified, (relation) => `x${relation}`);
    expect(() => evaluate([foreign])).toThrow(fault('TREE_CONVENTION', 'trees in `predict`'));
  });
});

describe('each error is put down to the first stage that went wrong', () => {
  test.each<[string, Sentence, EvaluateOptions['predict'], string[]]>([
    ['none', ADA.relative, ['predicates'], []],
    ['the label', WRONG_ROLE, [], ['missed ARGM-GOL 2,3 label', 'excess ARG2 2,3 label']],
    [
      'the label, after a right parse',
      WRONG_ROLE,
      ['trees'],
      ['missed ARGM-GOL 2,3 label', 'excess ARG2 2,3 label'],
    ],
    [
      'the candidates',
      NO_CANDIDATE,
      [],
      ['missed ARG1 2,4 candidate', 'excess ARG2 2,3 label', 'excess ARG1 3,5 candidate'],
    ],
    [
      'the label, if the right frame does not mend it',
      regilded(ADA.intransitive, proposition('break.02', 2, 'ARG0:0-2')),
      ['frames'],
      ['missed ARG0 0,2 label', 'excess ARG1 0,2 label'],
    ],
    [
      'the predicate',
      regilded(ADA.intransitive, proposition('loom.01', 1, 'ARG0:0-1')),
      ['predicates'],
      ['missed ARG0 0,1 predicate', 'excess ARG1 0,2 predicate'],
    ],
  ])('%s', (_, gold, predict, expected) => {
    const found: string[] = [];
    evaluate([gold], {
      predict,
      onErrors: ({ errors }) =>
        found.push(
          ...errors.map(({ kind, role, span, stage }) => `${kind} ${role} ${span} ${stage}`),
        ),
    });
    expect(found.sort()).toEqual(expected.toSorted());
  });
});

describe('an error that gold would mend', () => {
  function errorsOf(used: Labeller, gold: Sentence, predict: EvaluateOptions['predict']) {
    const found: PropositionErrors[] = [];
    new Evaluator(used, { predict, onErrors: (each) => found.push(each) }).add([gold]);
    return found.flatMap(({ sentence, systemSentence = sentence, errors }) =>
      errors.map(({ kind, span, stage }) => {
        const { text } = spanText(kind === 'missed' ? sentence : systemSentence, span);
        return `${kind} "${text}" ${stage}`;
      }),
    );
  }

  test("is the parse's, unless the corpus has no tree to check that by", () => {
    const gold = ADA.intransitive;
    // This parser hangs "The" on the verb, and so cuts the argument in two.
    const tokens = gold.tokens.with(0, { ...gold.tokens[0], head: 2 });
    const astray = toyParser([{ ...gold, tokens, propositions: undefined }], 60);
    const misparsing = new Labeller(model, { parser: astray });
    expect(errorsOf(misparsing, gold, ['trees'])).toEqual([
      'missed "The loom" parse',
      'excess "loom" parse',
    ]);
    const treeless = parseRecord({ ...gold, tokens: gold.tokens.map(({ text }) => text) });
    expect(errorsOf(misparsing, treeless, ['trees'])[0]).toBe('missed "The loom" candidate');
  });

  describe("is the sense's", () => {
    const rarer = regilded(ADA.intransitive, proposition('break.02', 2, 'ARG0:0-2'));
    const train = [...Array(8).fill(ADA.intransitive), rarer, rarer];
    const twoSenses = new Labeller(toyModel({ train }, { epochs: 60, frameDropout: 0 }), {
      parser,
    });

    test.each<EvaluateOptions['predict'][]>([
      [['frames']],
      [['trees', 'predicates']],
      [['tokens']],
    ])('with %j predicted', (predict) => {
      expect(errorsOf(twoSenses, rarer, [])).toEqual([]);
      expect(errorsOf(twoSenses, rarer, predict)).toEqual([
        'missed "The loom" sense',
        'excess "The loom" sense',
      ]);
    });
  });

  test("is the tokens', and counts those of its own side", () => {
    const { tokens, propositions } = ADA.intransitive;
    const unplaced = tokens.map((token) => ({ ...token, start: undefined, end: undefined }));
    const gold = parseRecord({ text: 'The loombroke .', tokens: unplaced, propositions });
    const errors = errorsOf(labeller, gold, ['tokens']);
    expect(errors).toContain('missed "The loom" tokens');
    expect(errors.filter((error) => !error.endsWith('tokens'))).toEqual([]);
  });
});
