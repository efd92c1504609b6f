import { describe, expect, test } from '@jest/globals';
import { decodeModel, encodeModel, Labeller, type Model } from '@semrole/pipeline';
import { train, type FineTuningReport } from '@semrole/training';
import { loadEnglish } from '../src/index.js';

const { model: init } = await loadEnglish({ model: 'english-fast' });

const DRUGS = 'aspirin insulin morphine codeine heparin warfarin quinine lithium'.split(' ');
const DOCTORS = ['Ada', 'Omar', 'June'];
const VERBS = ['prescribed', 'ordered', 'injected'];

/** "Ada prescribed aspirin yesterday ." and its like, with the three roles named as given. */
function notes(roles: string[], extra: object = {}) {
  return DRUGS.flatMap((drug, index) =>
    VERBS.map((verb) => ({
      tokens: [DOCTORS[index % DOCTORS.length], verb, drug, 'yesterday', '.'],
      propositions: [
        {
          predicate: { token: 1 },
          arguments: [0, 2, 3].map((start, at) => ({ role: roles[at], span: [start, start + 1] })),
          ...extra,
        },
      ],
    })),
  );
}

function fineTuned(data, options = {}) {
  let report: FineTuningReport;
  const onEvent = (event) => event.type === 'fine-tuned' && (report = event.report);
  return { model: train(data, { init, epochs: 3, onEvent, ...options }), report };
}

function rolesOf(model: Model, text: string, options = {}) {
  const [{ propositions }] = new Labeller(model).labelText(text, options);
  return propositions.map((each) => each.arguments.map(({ role, text }) => `${role} ${text}`));
}

const OWN = ['Doctor', 'Drug', 'When'];
const NEW_NOTE = 'The night nurse prescribed two tablets on Monday.';
const NEW_ROLES = [['Doctor The night nurse', 'Drug two tablets', 'When on Monday']];
const SALE = 'Ada sold Bob a loom.';

describe('with roles of its own', () => {
  const { model, report } = fineTuned({ train: notes(OWN) });

  test('labels longer phrases than it was shown', () => {
    expect(rolesOf(model, NEW_NOTE)).toEqual(NEW_ROLES);
  });

  test('holds a fifth back, and says where each role started', () => {
    expect(report).toMatchObject({
      measuredOn: 'held-back',
      sentences: 4,
      roles: { before: 0, after: 100 },
      newRoles: ['ARG0', 'ARG1', 'ARGM-TMP'].map((source, at) => ({ name: OWN[at], source })),
    });
  });

  test('leaves the other scheme, and the model that it started from', () => {
    const framenet = { scheme: 'framenet' };
    expect(rolesOf(model, SALE, framenet)).toEqual(rolesOf(init, SALE, framenet));
    expect(rolesOf(init, NEW_NOTE)[0][0]).toBe('ARG0 The night nurse');
  });

  test('is the same from the same seed, and after saving', () => {
    expect(fineTuned({ train: notes(OWN) }).model.id).toBe(model.id);
    expect(rolesOf(decodeModel(Buffer.concat(encodeModel(model))), NEW_NOTE)).toEqual(NEW_ROLES);
  });
});

test('a new name makes a second task of the scheme, and both can be reached', () => {
  const { model } = fineTuned({ train: notes(OWN), name: 'clinic' });
  const [taskName] = init.tasks.map(({ settings }) => settings.name);
  expect(rolesOf(model, NEW_NOTE, { taskName: 'clinic' })).toEqual(NEW_ROLES);
  expect(rolesOf(model, NEW_NOTE, { taskName })).toEqual(rolesOf(init, NEW_NOTE));
});

test('a new FrameNet frame is added beside the known ones', () => {
  const { model } = fineTuned({ train: notes(OWN, { scheme: 'framenet', frame: 'Prescribing' }) });
  const { propositions } = new Labeller(model).labelRecord({ text: 'Bob prescribed rest today.' });
  const found = propositions.find(({ predicate }) => predicate.token === 1);
  expect(found.frame).toBe('Prescribing');
  expect(found.arguments.map(({ role }) => role)).toEqual(OWN);
  expect(rolesOf(model, SALE)).toEqual(rolesOf(init, SALE, { scheme: 'framenet' }));
});

test('data that contradicts dev leaves the roles no worse there', () => {
  const { model, report } = fineTuned(
    { train: notes(['ARG1', 'ARG0', 'ARGM-LOC']), dev: notes(['ARG0', 'ARG1', 'ARGM-TMP']) },
    { rate: 1 },
  );
  expect(report.measuredOn).toBe('dev');
  expect(report.history.at(-1).devF1).toBeLessThan(report.roles.before);
  expect(report.roles.after).toBe(report.roles.before);
  expect(rolesOf(model, NEW_NOTE)).toEqual(rolesOf(init, NEW_NOTE));
});

test('a verb that partly annotated sentences leave unmarked stays a predicate', () => {
  const partial = notes(['ARG0', 'ARG1', 'ARGM-TMP']).map((record) => ({
    ...record,
    tokens: record.tokens.toSpliced(4, 0, 'and', 'Bob', 'signed', 'it'),
    partial: true,
  }));
  const { model } = fineTuned({ train: partial });
  const text = 'Ada ordered aspirin yesterday and Bob signed it.';
  expect(rolesOf(model, text)[1]).toEqual(['ARG0 Bob', 'ARG1 it']);
});

test.each([
  [{ language: 'de' }, 'MODEL_MISMATCH', 'is for the language "en", not "de"'],
  [{ hiddenSize: 8 }, 'BAD_OPTION', '`hiddenSize` has no effect with `init`'],
])('refuses %j', (options, code, words) => {
  expect(() => fineTuned({ train: notes(OWN) }, options)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(words) }),
  );
});
