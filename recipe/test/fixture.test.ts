import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { DependencyTree } from '@semrole/core';
import { Labeller } from '@semrole/pipeline';
import { readModel } from '@semrole/pipeline/node';
import { train } from '@semrole/training';
import { PROPBANK } from '../../packages/pipeline/test/support/toy-corpus.js';
import { TINY } from '../../packages/pipeline/test/support/toy-models.js';
import { ROOT } from '../../test/support/workspace.js';
import { expectPiecesToMatch, expectScoresToMatch, NAMES } from './pytorch-oracle.js';

// Running recipe.slow.test.ts with SEMROLE_WRITE_FIXTURE=1 writes these.
const FIXTURES = join(ROOT, 'recipe/test/fixtures');
const BOTH = { scheme: 'both', kBest: 2 } as const;

test("word pieces equal those of Hugging Face's tokenizers", () => expectPiecesToMatch(FIXTURES));

describe.each(NAMES)('a tiny %s', (name) => {
  const model = readModel(join(FIXTURES, `${name}.safetensors`));
  const labeller = new Labeller(model);

  test("has PyTorch's states and scores", () => expectScoresToMatch(FIXTURES, name));

  test('labels a sentence the same in any batch', () => {
    const texts = [
      'Ada sold a map.',
      '',
      'Omar toured Peru and '.repeat(30),
      '?!',
      'June bought a clock.',
    ];
    const records = texts.map((text) => ({ text }));
    const alone = records.map((record) => labeller.labelRecord(record, BOTH));
    expect(alone[0].propositions.length).toBeGreaterThan(0);
    expect(labeller.labelRecords(records, BOTH)).toEqual(alone);
    expect(labeller.labelRecords(records.toReversed(), BOTH)).toEqual(alone.toReversed());
  });

  test('labels 512 words of five pieces each, to the last', () => {
    const words = Array.from({ length: 512 }, (_, at) => `zyxwvut${at}`);
    const { tokens, propositions, error } = labeller.labelTokens(words, { predicates: [0, 511] });
    expect(error).toBeUndefined();
    expect(DependencyTree.fromTokens(tokens).heads).toHaveLength(512);
    expect(propositions.map(({ predicate }) => predicate.token)).toEqual([0, 511]);
    const [{ states }] = model.encoder.encode([words]);
    const rows = words.map((_, at) =>
      states.subarray(at * model.encoder.width).subarray(0, model.encoder.width),
    );
    expect(rows.every((row) => row.every(Number.isFinite) && row.some(Boolean))).toBe(true);
  });

  test('labels its own trees as it did the text, and heeds another tree', () => {
    const own = labeller.labelRecord({ text: 'Ada sold a map.' }, BOTH);
    const withHeads = (heads: (number | null)[]) =>
      labeller.labelTokens(
        own.tokens.map((token, at) => ({ ...token, head: heads[at] })),
        BOTH,
      ).propositions;
    expect(withHeads(own.tokens.map(({ head }) => head))).toEqual(own.propositions);
    expect(withHeads([1, 2, 3, 4, null])).not.toEqual(own.propositions);
  });

  test('takes any Unicode', () => {
    const words = [
      '\ud83d',
      '\u200d',
      '\0',
      '\u0301',
      '👩‍👩‍👧',
      'שלום',
      '[CLS]',
      'é'.repeat(20_000),
      '__proto__',
    ];
    const { tokens, error } = labeller.labelTokens(words, { ...BOTH, predicates: [1, 4] });
    expect(error).toBeUndefined();
    expect(tokens.map(({ text }) => text)).toEqual(words);
  });

  test('finds predicates and frames for a caller who has no states', () => {
    const sentence = labeller.labelRecord({ text: 'Ada sold a map.' }, { scheme: 'framenet' });
    const { detector, identifier } = model.tasks[1];
    const [{ predicate, frame }] = sentence.propositions;
    expect(detector.detect(sentence).map((each) => each.predicate)).toContainEqual(predicate);
    expect(identifier.identify(sentence, predicate).frame).toBe(frame);
  });

  test('lends its parser and role tagger to training on records without trees', () => {
    const task = { train: PROPBANK, predictTrees: true, noisyParses: 2 };
    const own = train(task, { ...TINY, parser: model.parser });
    expect(own.tasks[0].settings.tagger).toBe('expert');
    const [{ propositions }] = new Labeller(own).labelText('Ada sold a loom.');
    expect(propositions[0].arguments).toContainEqual(
      expect.objectContaining({ role: 'ARG0', text: 'Ada' }),
    );
  });
});
