import { describe, expect, test } from '@jest/globals';
import {
  baseRole,
  FrameLexicon,
  isNumberedRole,
  spansOverlap,
  type Argument,
  type Sentence,
} from '@semrole/core';
import { Labeller, RoleInventory, type Model } from '@semrole/pipeline';
import type { TaskData } from '@semrole/training';
import { parsed, proposition } from '../../../test/support/sentences.js';
import {
  ADA,
  frame,
  FRAMENET,
  FRAMES,
  HELD_OUT,
  outline,
  PROPBANK,
  renameRoles,
  ROLESETS,
} from './support/toy-corpus.js';
import { fault, SPANS, toyModel, withDecoding } from './support/toy-models.js';

const model = toyModel();
const labeller = new Labeller(model);

const framed = (sentence: Sentence, name: string) => ({
  ...sentence,
  propositions: [proposition(name, 1)],
});
const rolesIn = (found: readonly Argument[] = []) => found.map(({ role }) => role);

/** Every reading of every predicate, with the null role so dear that only the rules leave a span bare. */
function greedyReadings(trained: Model, sentences: readonly Sentence[]) {
  return new Labeller(withDecoding(trained, { nullBias: -100 }))
    .labelRecords(sentences, { kBest: 10 })
    .flatMap(({ propositions = [] }) => propositions)
    .flatMap(({ predicate, alternatives = [] }) =>
      alternatives.map((reading) => ({ predicate, ...reading })),
    );
}

function uniqueRoles(data: TaskData, frameName: string) {
  const [{ settings, lexicon }] = toyModel(data, { epochs: 1 }).tasks;
  const { roles, constraints } = new RoleInventory(settings, lexicon).forFrame(frameName);
  return constraints.unique.map((role) => roles[role]).sort();
}

describe('the lexicon', () => {
  test('limits numbered roles with their C- and R- forms, and leaves modifiers open', () => {
    const [{ settings, lexicon }] = model.tasks;
    const allowed = (name: string) =>
      new RoleInventory(settings, lexicon).forFrame(name).roles.slice(1).sort();
    expect(allowed('fall.01')).toEqual(['ARG1', 'ARGM-TMP', 'C-ARG1', 'R-ARG1']);
    expect(allowed('have.01')).toEqual(['ARGM-TMP']);
    expect(allowed('unlisted.01')).toEqual(settings.roles.toSorted());
  });

  test('keeps a role from a frame that lacks it, whatever the scores', () => {
    const readings = greedyReadings(model, [framed(ADA.ditransitive, 'buy.01')]);
    const roles = readings.flatMap((reading) => rolesIn(reading.arguments));
    expect(roles).toContain('ARG0');
    expect(roles).not.toContain('ARG2');
  });

  test('allows a FrameNet frame its own roles alone, and an unknown frame none', () => {
    const frames = toyModel({ train: FRAMENET, lexicon: FRAMES }, { epochs: 1 });
    const roles = (name: string) =>
      new Set(
        greedyReadings(frames, [framed(ADA.ditransitive, name)]).flatMap((reading) =>
          rolesIn(reading.arguments),
        ),
      );
    expect(roles('Falling')).toEqual(new Set(['Theme', 'Time']));
    expect(roles('Unlisted')).toEqual(new Set());
  });
});

describe('a frame that training never met', () => {
  const loan = parsed(
    'Ines/NNP/1/nsubj lent/VBD/-/root/lend/VERB Tariq/NNP/1/iobj a/DT/4/det cart/NN/1/obj ././1/punct',
  );
  const ARGUMENTS = 'ARG0:0-1 ARG2:2-3 ARG1:3-5';

  test('is found in the lexicon, and gets its roles', () => {
    expect(outline(labeller.labelRecord({ ...loan, predicates: [1] }))).toEqual([
      `lend.01@1 ${ARGUMENTS}`,
    ]);
  });

  test('gets roles even when the lexicon lacks it too', () => {
    expect(outline(labeller.labelRecord(framed(loan, 'loan.07')))).toEqual([
      `loan.07@1 ${ARGUMENTS}`,
    ]);
  });
});

describe('unique roles', () => {
  const own = renameRoles(PROPBANK, { ARG0: 'Cook', ARG2: 'ARGA' });

  test('are ARG0 to ARG5 and ARGA, without a lexicon or core roles', () => {
    expect(uniqueRoles({ train: own }, 'sell.01')).toEqual(['ARG1', 'ARGA']);
  });

  test('are the named core roles, in any spelling', () => {
    expect(uniqueRoles({ train: own, coreRoles: ['Cook', 'am-tmp'] }, 'sell.01')).toEqual([
      'ARGM-TMP',
      'Cook',
    ]);
  });

  test("are a FrameNet frame's core roles", () => {
    expect(uniqueRoles({ train: FRAMENET, lexicon: FRAMES }, 'Buying')).toEqual(['Buyer', 'Goods']);
  });

  test('are none for heads that repeat core roles by design', () => {
    const train = renameRoles(PROPBANK, { ARG2: 'ARG1' });
    expect(uniqueRoles({ train, task: 'heads' }, 'sell.01')).toEqual([]);
    expect(uniqueRoles({ ...SPANS, task: 'heads' }, 'buy.01')).toEqual(['ARG0', 'ARG1']);
  });
});

describe('a frame may have 12 unique roles', () => {
  const names = Array.from({ length: 13 }, (_, index) => `Role${index}`);
  const lexicon = new FrameLexicon('framenet', [
    frame('Loose', 'sell.v', names.map((name) => `${name}?`).join(' ')),
    frame('Twelve', 'sell.v', names.slice(1).join(' ')),
    frame('Thirteen', 'lend.v', names.join(' ')),
  ]);
  const annotated = (frameName: string) =>
    names.map((name) => ({
      ...ADA.ditransitive,
      propositions: [proposition(frameName, 1, `${name}:0-1`)],
    }));
  const LIMIT = fault(
    'LIMIT_EXCEEDED',
    'the frame Thirteen has 13 roles that must be unique, over the limit of 12',
  );

  test('and training on one with more is refused', () => {
    expect(() => toyModel({ train: annotated('Thirteen'), lexicon })).toThrow(LIMIT);
  });

  test('and one with more costs its own sentence, not its batch', () => {
    const wide = new Labeller(toyModel({ train: annotated('Loose'), lexicon }, { epochs: 1 }));
    const records = ['Loose', 'Thirteen', 'Twelve'].map((name, index) => ({
      record: framed(ADA.ditransitive, name),
      location: { file: 'in.jsonl', line: index + 1 },
    }));
    const [before, culprit, after] = wide.labelLocated(records);
    expect(culprit.record).toEqual({ ...ADA.ditransitive, propositions: undefined, error: LIMIT });
    expect(culprit.record.error?.line).toBe(2);
    expect(culprit.failure?.message).toMatch(/^in\.jsonl:2: /);
    expect([before, after]).toEqual(wide.labelLocated([records[0], records[2]]));
    expect([before.failure, after.failure]).toEqual([undefined, undefined]);
  });
});

describe('every reading is well formed', () => {
  const readings = greedyReadings(
    toyModel({ train: PROPBANK, lexicon: ROLESETS }, { epochs: 1, rate: 1e-6 }),
    HELD_OUT,
  );
  const withPrefix = (prefix: string) =>
    readings.flatMap(({ arguments: all }) =>
      all.filter(({ role }) => role.startsWith(prefix)).map((argument) => ({ argument, all })),
    );

  test('no core role twice, no overlap, no empty span, nothing over the predicate', () => {
    expect(readings.length).toBeGreaterThan(50);
    for (const { predicate, arguments: found } of readings) {
      const core = rolesIn(found).filter(isNumberedRole);
      expect(core).toEqual([...new Set(core)]);
      const spans = [...predicate.spans, ...found.map(({ span }) => span)];
      expect(spans.map((span) => spans.filter((other) => spansOverlap(span, other)))).toEqual(
        spans.map((span) => [span]),
      );
    }
  });

  test('C-X comes after an X', () => {
    expect(withPrefix('C-')).not.toEqual([]);
    for (const { argument, all } of withPrefix('C-')) {
      expect(rolesIn(all.slice(0, all.indexOf(argument)))).toContain(baseRole(argument.role));
    }
  });

  test('R-X has an X', () => {
    expect(withPrefix('R-')).not.toEqual([]);
    for (const { argument, all } of withPrefix('R-'))
      expect(rolesIn(all)).toContain(baseRole(argument.role));
  });
});
