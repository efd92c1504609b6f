import { describe, expect, test } from '@jest/globals';
import { checksum, type Sentence } from '@semrole/core';
import {
  decodeModel,
  Labeller,
  type LabelOptions,
  type Model,
  type TaskSettings,
} from '@semrole/pipeline';
import {
  combineTasks,
  ensemble,
  Evaluator,
  retune,
  type TaskData,
  type TrainOptions,
} from '@semrole/training';
import {
  ADA,
  FRAMENET,
  FRAMES,
  HELD_OUT,
  outline,
  PROPBANK,
  renameRelations,
  ROLESETS,
  withoutTree,
} from '../../pipeline/test/support/toy-corpus.js';
import {
  bytesOf,
  digestOf,
  fault,
  SPANS,
  toyModel,
  toyParser,
  withDecoding,
  withEntry,
} from '../../pipeline/test/support/toy-models.js';

const labels = (model: Model, corpus: Sentence[], options?: LabelOptions) =>
  new Labeller(model).labelRecords(corpus, options);
const brief = (data: Partial<TaskData> = {}, options: TrainOptions = {}) =>
  toyModel({ train: [ADA.ditransitive], ...data }, { epochs: 1, ...options });

describe('ensemble', () => {
  test('of models trained apart equals as many experts trained together', () => {
    const apart = [4, 5].map((seed) => toyModel(SPANS, { epochs: 1, seed }));
    expect(digestOf(ensemble(apart))).toBe(
      digestOf(toyModel(SPANS, { epochs: 1, seed: 4, experts: 2 })),
    );
  });

  test('multiplies the odds of its experts, neural or linear', () => {
    const experts = [brief({}, { rate: 0.01 }), brief({}, { rate: 0.001, potential: 'linear' })];
    const odds = (model: Model) => {
      const [{ propositions = [] }] = labels(model, [ADA.intransitive], { kBest: 1000 });
      const chanceOf = (roles: string) =>
        propositions[0].alternatives?.find(
          (reading) =>
            reading.arguments.map(({ role, text }) => `${role} ${text}`).join() === roles,
        )?.probability ?? NaN;
      return chanceOf('ARG0 The loom') / chanceOf('ARG1 The loom');
    };
    expect(odds(ensemble(experts)) / odds(experts[0]) / odds(experts[1])).toBeCloseTo(1, 1);
  });

  test('aligns roles by name, and an expert abstains from roles that it never met', () => {
    const corpora = [
      [ADA.ditransitive, ADA.auxiliary],
      [ADA.intransitive, ADA.modified, ADA.ditransitive],
    ];
    const [first, second] = corpora.map((train) =>
      toyModel({ train, lexicon: ROLESETS }, { epochs: 40 }),
    );
    const [firstRoles, secondRoles] = [first, second].map(({ tasks }) => tasks[0].settings.roles);
    expect(firstRoles[0]).not.toBe(secondRoles[0]);
    expect(firstRoles).not.toContain('ARGM-TMP');

    const joined = decodeModel(bytesOf(ensemble([first, second])));
    expect(joined.tasks[0].settings.roles.toSorted()).toEqual(secondRoles.toSorted());
    const corpus = [ADA.ditransitive, ADA.modified];
    expect(labels(joined, corpus)).toEqual(labels(ensemble([second, first]), corpus));
    expect(outline(labels(joined, corpus)[0])).toEqual(outline(ADA.ditransitive));
  });

  test('sums null biases, resets the temperature, and takes ensembles too', () => {
    const tuned = withDecoding(brief(), { nullBias: -0.5, temperature: 2 });
    const [entry] = ensemble([ensemble([tuned, tuned]), tuned]).manifest.tasks;
    expect(entry).toMatchObject({
      experts: [0, 1, 2],
      decoding: { nullBias: -1.5, temperature: 1 },
    });
  });

  const withSettings = (change: Partial<TaskSettings>) =>
    withEntry(brief(), ({ settings }) => ({ settings: { ...settings, ...change } }));
  const stanford = renameRelations(ADA.ditransitive, (relation) =>
    relation === 'iobj' ? 'dative' : relation.replace('obj', 'dobj'),
  );

  test.each<[string, () => Model]>([
    ['task', () => brief({ task: 'heads' })],
    ['task', () => combineTasks([brief(), brief({ train: FRAMENET, lexicon: FRAMES })])],
    ['task name', () => brief({ name: 'recipes' })],
    ['feature set', () => brief({ features: 'paper' })],
    ['candidate rules', () => brief({ train: [stanford] })],
    ["use of the parser's second choices", () => withSettings({ secondChoices: true })],
    ["use of the parser's role tagger", () => withSettings({ tagger: 'guide' })],
    ['core roles', () => brief({ coreRoles: ['ARG0'] })],
    ['clusters', () => brief({}, { clusters: new Map([['loom', '01']]) })],
  ])('refuses a model that differs in its %s', (what, other) => {
    expect(() => ensemble([brief(), brief(), other()])).toThrow(
      fault('MODEL_MISMATCH', `model 3 differs from model 1 in its ${what};`),
    );
  });

  test('refuses a model with another parser, as does combineTasks', () => {
    const models = [1, 2].map((epochs) =>
      brief({ predictTrees: true }, { parser: toyParser([ADA.ditransitive], epochs) }),
    );
    expect(() => ensemble(models)).toThrow(fault('MODEL_MISMATCH', 'its parser;'));
    expect(() => combineTasks(models)).toThrow(fault('MODEL_MISMATCH', 'its parser;'));
  });

  test('refuses an empty list', () => {
    expect(() => ensemble([])).toThrow(fault('BAD_OPTION', 'no model'));
  });
});

test('combineTasks labels each scheme as its own model did', () => {
  const propbank = toyModel(SPANS, { epochs: 1, experts: 2 });
  const framenet = toyModel({ train: FRAMENET, lexicon: FRAMES }, { epochs: 1 });
  const both = decodeModel(bytesOf(combineTasks([propbank, framenet])));
  expect(both.manifest.tasks.map(({ experts }) => experts)).toEqual([[0, 1], [2]]);
  expect(labels(both, PROPBANK)).toEqual(labels(propbank, PROPBANK));
  expect(labels(both, FRAMENET, { scheme: 'framenet' })).toEqual(labels(framenet, FRAMENET));
});

describe('retune', () => {
  const model = toyModel(SPANS, { epochs: 2 });

  test('fits what training with that dev set would have', () => {
    const withDev = toyModel({ ...SPANS, dev: HELD_OUT }, { epochs: 1 });
    expect(retune(toyModel(SPANS, { epochs: 1 }), HELD_OUT).manifest.tasks).toEqual(
      withDev.manifest.tasks,
    );
  });

  test('mends a bad null bias and temperature, and leaves the weights alone', () => {
    const evaluate = (tested: Model) => new Evaluator(new Labeller(tested)).add(HELD_OUT).result();
    const [mute, vague] = [{ nullBias: 1000 }, { temperature: 1000 }].map((change) =>
      withDecoding(model, change),
    );
    expect(evaluate(mute).f1).toBe(0);
    expect(evaluate(retune(mute, HELD_OUT)).f1).toBeGreaterThanOrEqual(evaluate(model).f1);
    const miscalibration = (tested: Model) => evaluate(tested).stages.calibration.error;
    expect(miscalibration(retune(vague, HELD_OUT))).toBeLessThan(miscalibration(vague));
    const weightsOf = (tested: Model) => checksum(tested.parts().experts[0].tensors);
    expect(weightsOf(retune(mute, HELD_OUT))).toBe(weightsOf(model));
  });

  test('tunes only the tasks that dev speaks of', () => {
    const both = combineTasks([model, brief({ train: FRAMENET, lexicon: FRAMES })]);
    const [propbank, framenet] = retune(both, FRAMENET).manifest.tasks;
    expect(propbank).toEqual(both.manifest.tasks[0]);
    expect(framenet.dev).toMatchObject({ sentences: FRAMENET.length });
  });

  test('refuses a dev set that speaks of none', () => {
    expect(() => retune(model, FRAMENET)).toThrow(fault('MISSING_LAYER', 'dev'));
  });

  test('refuses trees of another convention', () => {
    const dev = HELD_OUT.map((sentence) => renameRelations(sentence, (relation) => `x${relation}`));
    expect(() => retune(model, dev)).toThrow(fault('TREE_CONVENTION'));
    expect(() => brief({ dev })).toThrow(fault('TREE_CONVENTION'));
  });

  test('needs a parser for sentences without trees', () => {
    const dev = HELD_OUT.map(withoutTree);
    expect(() => retune(model, dev)).toThrow(fault('MISSING_LAYER', 'no tree'));
    expect(
      retune(model, dev, { parser: toyParser(PROPBANK, 1) }).manifest.tasks[0].dev,
    ).toBeDefined();
  });
});
