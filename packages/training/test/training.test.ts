import { describe, expect, test } from '@jest/globals';
import { checksum, WordVectors, type Sentence } from '@semrole/core';
import { Labeller, type LabelOptions, type Model } from '@semrole/pipeline';
import {
  Evaluator,
  prepareTraining,
  type TaskData,
  type TrainingEvent,
  type TrainOptions,
} from '@semrole/training';
import { parsed, proposition } from '../../../test/support/sentences.js';
import {
  ADA,
  FRAMENET,
  FRAMES,
  HELD_OUT,
  outline,
  PROPBANK,
  renameRoles,
  ROLESETS,
} from '../../pipeline/test/support/toy-corpus.js';
import {
  digestOf,
  fault,
  SPANS,
  toyModel,
  withEntry,
} from '../../pipeline/test/support/toy-models.js';

const FRAME_TASK: TaskData = { train: FRAMENET, lexicon: FRAMES };
const ONE_EPOCH = { epochs: 1 };

function expectToKnow(model: Model, corpus: readonly Sentence[], options: LabelOptions = {}) {
  const labelled = new Labeller(model).labelRecords(corpus, { auxiliaries: true, ...options });
  expect(labelled.map(outline)).toEqual(corpus.map(outline));
}

function vectorsOf(dimensions: number) {
  const words = [
    ...new Set(PROPBANK.flatMap(({ tokens }) => tokens.map(({ text }) => text.toLowerCase()))),
  ];
  const values = Float32Array.from({ length: words.length * dimensions }, (_, at) =>
    Math.sin(at * at),
  );
  return new WordVectors(words, dimensions, values);
}

describe('a tiny corpus is learnt by heart', () => {
  test.each<TrainOptions>([
    { potential: 'neural', objective: 'structured' },
    { potential: 'neural', objective: 'local', epochs: 25 },
    { potential: 'linear', objective: 'structured', epochs: 2 },
    { potential: 'linear', objective: 'local', epochs: 2 },
  ])('as spans, with the $potential potential and the $objective objective', (options) => {
    const model = toyModel(SPANS, options);
    expectToKnow(model, PROPBANK);
    const losses = model.manifest.experts[0].history.map(({ loss }) => loss);
    expect(losses.at(-1)).toBeLessThan(losses[0] / 3);
  });

  test("with the paper's features, no lexicon, and predicates and frames predicted", () => {
    const model = toyModel({ train: PROPBANK, features: 'paper' }, { epochs: 25 });
    expectToKnow(model, PROPBANK, { predict: ['predicates'] });
  });

  test('as heads, which are read off the trees', () => {
    const labeller = new Labeller(toyModel({ ...SPANS, task: 'heads' }));
    expect(outline(labeller.labelRecord(ADA.repeated))).toEqual([
      'call.01@1 ARG0:0-1 ARG1:3-4 ARGM-TMP:6-7',
      'call.01@6 ARG0:5-6 ARG1:7-8',
    ]);
    expect(new Evaluator(labeller).add(PROPBANK).result()).toMatchObject({
      metric: 'conll2009',
      f1: 100,
    });
  });

  test.each(['log-linear', 'wsabie'] as const)('as FrameNet, with %s frames', (frameModel) => {
    const train = FRAMENET.slice(0, 9);
    const model = toyModel(
      { ...FRAME_TASK, train, frameModel },
      { vectors: vectorsOf(6), epochs: 25 },
    );
    expectToKnow(model, train, { predict: ['predicates'] });
    expect(outline(new Labeller(model).labelRecord(FRAMENET[5]))?.[0]).toBe(
      'Saying@4 Message:0-2 Speaker:3-4 C-Message:6-7',
    );
  });

  test('as two tasks in one network', () => {
    const model = toyModel([SPANS, FRAME_TASK]);
    expect(model.manifest.tasks.map(({ experts }) => experts)).toEqual([[0], [0]]);
    expectToKnow(model, PROPBANK);
    expectToKnow(model, FRAMENET, { scheme: 'framenet' });
  });

  test('as three tasks, of which two contradict each other under different names', () => {
    const swapped = renameRoles(PROPBANK, { ARG0: 'ARG2', ARG2: 'ARG0' });
    const tasks = [{ train: PROPBANK }, FRAME_TASK, { train: swapped, name: 'swapped' }];
    const model = toyModel(tasks, { epochs: 20 });
    expectToKnow(model, PROPBANK);
    expectToKnow(model, FRAMENET, { scheme: 'framenet' });
    expectToKnow(
      withEntry(model, () => model.manifest.tasks[2]),
      swapped,
    );
  });
});

describe('a run', () => {
  const small = { ...SPANS, train: Object.values(ADA) };

  test('gives the same bytes for the same seed, and others for another', () => {
    const options = { epochs: 2, vectors: vectorsOf(5) };
    const digest = (seed: number) =>
      digestOf(toyModel({ ...small, dev: HELD_OUT }, { ...options, seed }));
    expect(digest(7)).toBe(digest(7));
    expect(digest(7)).not.toBe(digest(8));
  });

  test('leaves the corpus as it was', () => {
    const before = JSON.stringify(PROPBANK);
    toyModel({ ...small, task: 'heads' }, ONE_EPOCH);
    expect(JSON.stringify(PROPBANK)).toBe(before);
  });

  test('reports its stages in order, with shares that rise to 1', () => {
    const events: TrainingEvent[] = [];
    toyModel(small, { epochs: 2, onEvent: (event) => events.push(event) });
    const types = events
      .map(({ type }) => type)
      .filter((type, index, all) => type !== all[index - 1]);
    expect(types.join(' ')).toBe(
      'preparing prepared training epoch training epoch training tuning',
    );
    for (const type of ['preparing', 'training']) {
      const shares = events.flatMap((event) =>
        event.type === type && 'share' in event ? event.share : [],
      );
      expect(shares).toEqual(shares.toSorted((first, second) => first - second));
      expect(shares.at(-1)).toBe(1);
    }
  });

  test('stops when dev gets no better, and keeps its best epoch', () => {
    // Dev is what the first epoch says, mistakes and all, so learning more does harm on it.
    const options = { patience: 2, rate: 0.01 };
    const dev = new Labeller(toyModel(SPANS, { ...options, epochs: 1 })).labelRecords(PROPBANK);
    const [{ entry, tensors }] = toyModel({ ...SPANS, dev }, { ...options, epochs: 40 }).parts()
      .experts;
    const { history, keptEpoch } = entry;
    const firstBest = history.findIndex(({ devF1 }) => devF1 === 100) + 1;
    expect(history).toHaveLength(firstBest + 2);
    expect(history[keptEpoch - 1].devF1).toBe(100);
    const [stopped] = toyModel(SPANS, { ...options, epochs: keptEpoch }).parts().experts;
    expect(checksum(tensors)).toBe(checksum(stopped.tensors));
  });

  test('learns nothing of a task whose share is 0', () => {
    const [alone, joint] = [[small], [small, { ...FRAME_TASK, train: FRAMENET.slice(0, 3) }]].map(
      (tasks) =>
        checksum(toyModel(tasks, { ...ONE_EPOCH, shares: [1, 0] }).parts().experts[0].tensors),
    );
    expect(joint).toBe(alone);
  });

  test.each(['neural', 'linear'] as const)(
    'of a %s potential that diverges ends with advice',
    (potential) => {
      expect(() => toyModel(small, { potential, rate: 5000 })).toThrow(
        fault(
          'DIVERGED',
          'the loss diverged at a learning rate of 5000; train again with a lower `rate`',
        ),
      );
    },
  );
});

describe('gold that cannot be learnt from is counted', () => {
  const summaryOf = (train: Sentence[], data: Partial<TaskData> = {}) =>
    prepareTraining([{ train, lexicon: ROLESETS, ...data }]).tasks[0].summary;
  const sale = (frame: string, roles: string) => ({
    ...ADA.ditransitive,
    propositions: [proposition(frame, 1, roles)],
  });
  const NONE = {
    notCandidates: 0,
    undefinedRoles: 0,
    unlistedRoles: 0,
    violations: 0,
    undefinedFrames: 0,
    overLong: 0,
  };

  test.each([
    ['nothing wrong', 'sell.01', 'ARG0:0-1 ARG1:3-5', {}],
    ['a span that is no candidate', 'sell.01', 'ARG0:0-1 ARG1:2-4', { notCandidates: 1 }],
    ['a role that the frame lacks', 'buy.01', 'ARG0:0-1 ARG2:2-3', { unlistedRoles: 1 }],
    ['a core role twice', 'sell.01', 'ARG0:0-1 ARG0:2-3', { violations: 1 }],
    ['a modifier twice', 'sell.01', 'ARGM-TMP:0-1 ARGM-TMP:2-3', {}],
    ['one span with two roles', 'sell.01', 'ARG0:0-1 ARG1:0-1', { violations: 1 }],
    ['a continuation before its start', 'sell.01', 'ARG1:3-5 C-ARG1:0-1', { violations: 1 }],
    ['a frame that the lexicon lacks', 'sell.99', 'ARG0:0-1 ARG4:2-3', { undefinedFrames: 1 }],
  ])('%s', (_, frame, roles, counts) => {
    expect(summaryOf([sale(frame, roles)])).toMatchObject({ ...NONE, arguments: 2, ...counts });
  });

  test('of two arguments in conflict, the leftmost is learnt', () => {
    const [[[{ spans, gold }]]] = prepareTraining([
      { train: [sale('sell.01', 'ARG0:2-3 ARG0:0-1')] },
    ]).tasks[0].parses;
    expect(spans.filter((_, index) => gold[index] > 0)).toEqual([[0, 1]]);
  });

  test('a sentence of 513 tokens is skipped, and one of 512 is not', () => {
    const long = (length: number) =>
      parsed(`go/VB/-/root ${'on/RB/0/advmod '.repeat(length - 1)}`, proposition('go.01', 0));
    expect(summaryOf([ADA.modified, long(512), long(513)])).toMatchObject({
      sentences: 2,
      overLong: 1,
    });
  });

  test('absent means not annotated, and empty means none', () => {
    const unannotated = { ...ADA.modified, propositions: undefined };
    const noArguments = {
      ...ADA.modified,
      propositions: [{ ...proposition('buy.01', 1), arguments: undefined }],
    };
    const corpus = [ADA.modified, unannotated, noArguments, ADA.verbless, sale('sell.01', '')];
    expect(summaryOf(corpus)).toMatchObject({ sentences: 4, predicates: 2, arguments: 3 });
  });

  test("a sentence with another scheme's propositions alone is not taken to have none", () => {
    expect(summaryOf([ADA.modified, FRAMENET[0]])).toMatchObject({ sentences: 1 });
  });
});

describe('training is refused before it starts', () => {
  const { tokens } = ADA.intransitive;
  const pastTheEnd = { tokens, propositions: [proposition('break.01', 2, 'ARG1:0-9')] };
  const cyclic = {
    tokens: tokens.map((token, index) => (index === 1 ? { ...token, head: 0 } : token)),
  };
  const treeless = {
    tokens: ['It', 'broke'],
    propositions: [proposition('break.01', 1, 'ARG1:0-1')],
  };

  test.each<[string, Partial<TaskData>, ReturnType<typeof fault>]>([
    [
      'a range past the end',
      { train: [ADA.modified, pastTheEnd] },
      fault('BAD_SPAN', /^record 2: .*\[0,9\]/),
    ],
    ['a cyclic tree in dev', { dev: [cyclic] }, fault('BAD_TREE', 'record 1: ')],
    ['no trees and no parser', { train: [treeless] }, fault('MISSING_LAYER', '`parser`')],
    ['no sentences', { train: [] }, fault('MISSING_LAYER', 'no spans arguments')],
    ['no arguments', { train: [ADA.verbless] }, fault('MISSING_LAYER', 'no spans arguments')],
    [
      'FrameNet without frames',
      { train: FRAMENET, lexicon: undefined },
      fault('MISSING_DATA', '`lexicon`'),
    ],
    ["another scheme's lexicon", { lexicon: FRAMES }, fault('MISSING_DATA', 'propbank lexicon')],
    ['a misspelt core role', { coreRoles: ['Agnet'] }, fault('BAD_OPTION', '"Agnet"')],
    [
      'an unknown task',
      { task: 'words' as never },
      fault('BAD_OPTION', 'use one of spans, heads, framenet'),
    ],
    ['unknown features', { features: 'all' as never }, fault('BAD_OPTION', 'features is "all"')],
    [
      'an unknown frame model',
      { frameModel: 'svm' as never },
      fault('BAD_OPTION', 'frameModel is "svm"'),
    ],
  ])('for %s', (_, data, expected) => {
    const events: string[] = [];
    const onEvent = ({ type }: TrainingEvent) => events.push(type);
    expect(() => toyModel({ ...SPANS, ...data }, { onEvent })).toThrow(expected);
    expect(events).not.toContain('training');
  });

  test.each<TrainOptions>([
    { rate: 0 },
    { rate: NaN },
    { epochs: 0 },
    { experts: 1.5 },
    { seed: 0.5 },
    { hiddenSize: -1 },
    { featureDropout: 1 },
    { shares: [2] },
    { shares: [0] },
    { potential: 'deep' as never },
    { objective: 'global' as never },
  ])('for the option %j', (options) => {
    expect(() => toyModel({ train: [ADA.modified] }, options)).toThrow(fault('BAD_OPTION'));
  });

  test('for an expert of more than 2 GiB', () => {
    expect(() => toyModel({ train: [ADA.modified] }, { spanSize: 2 ** 26 })).toThrow(
      fault('LIMIT_EXCEEDED', '2 GiB'),
    );
  });
});
