import { describe, expect, it } from '@jest/globals';
import { encodeTensorFile, parseRecord, type Sentence, type Tensors } from '@semrole/core';
import { wasmEngine } from '@semrole/kernels';
import { parsed, proposition } from '../../../test/support/sentences.js';
import { OTHER_ROLE, trainParser, type ParserOptions } from '../src/index.js';
import { SMALL, TREEBANK, wordsOf } from './treebank.js';

const QUICK = { sizes: SMALL, epochs: 4 };

function trainedBytes(options: ParserOptions = {}) {
  const tensors = trainParser(TREEBANK, { ...QUICK, ...options }).toTensors();
  return Buffer.concat(encodeTensorFile({ tensors, metadata: {} })).toString('base64');
}

function failureOf(sentences: Sentence[], options: ParserOptions = {}) {
  try {
    trainParser(sentences, { ...QUICK, ...options });
  } catch (error) {
    const { code, message } = error as { code: string; message: string };
    return `${code} ${message}`;
  }
  return 'no failure';
}

it('gives the same bytes for the same seed, with or without a dev set', () => {
  expect(trainedBytes({ dev: TREEBANK, engine: wasmEngine })).toBe(trainedBytes());
  expect(trainedBytes({ seed: 2 })).not.toBe(trainedBytes());
});

it('resumes from any epoch to the bytes of an unbroken run, but not with other options', () => {
  const checkpoints: Tensors[] = [];
  const from = (state?: Tensors) => ({ read: () => state, write() {} });
  const unbroken = trainedBytes({
    checkpoint: { ...from(), write: (state) => checkpoints.push(state) },
  });
  expect(checkpoints).toHaveLength(4);
  for (const state of checkpoints) expect(trainedBytes({ checkpoint: from(state) })).toBe(unbroken);
  const checkpoint = from(checkpoints[0]);
  expect(failureOf(TREEBANK, { checkpoint, epochs: 5 })).toMatch(/^MODEL_MISMATCH/);
  expect(failureOf(TREEBANK.slice(1), { checkpoint })).toMatch(/^MODEL_MISMATCH/);
});

it('reports progress, a falling loss and dev scores', () => {
  const changed = parsed('Hello/NN/-/root:greeting/hello/INTJ');
  const finished: number[] = [];
  const reports: { loss: number; dev?: object }[] = [];
  trainParser(TREEBANK, {
    sizes: SMALL,
    epochs: 120,
    rate: 0.02,
    dev: [...TREEBANK.slice(0, 3), changed],
    onProgress: ({ epoch, done, total }) => done === total && finished.push(epoch),
    onEpoch: (report) => reports.push(report),
  });
  expect(finished).toEqual(reports.map((_, index) => index + 1));
  expect(reports[119].loss).toBeLessThan(reports[0].loss / 4);
  expect(reports[119].dev).toEqual({ upos: 100, xpos: (100 * 15) / 16, uas: 100, las: 100 });
});

it('learns bare trees', () => {
  const bare = TREEBANK.map(({ tokens }) =>
    parseRecord({ tokens: tokens.map(({ text, head, deprel }) => ({ text, head, deprel })) }),
  );
  const parser = trainParser(bare, { sizes: SMALL, epochs: 150, rate: 0.02 });
  const [analysis] = parser.analyse([wordsOf(bare[0])]);
  expect(analysis.words).toMatchObject(
    bare[0].tokens.map(({ head, deprel }) => ({ head, deprel, upos: 'X', xpos: 'X' })),
  );
  expect(analysis.predicateProbabilities).toBeUndefined();
  expect([parser.roles, parser.vectorDimensions]).toEqual([undefined, 0]);
  expect(() => parser.tagRoles([{ analysis, predicate: 1 }])).toThrow(/no role tagger/);
});

it('trains on a single word, and on a sentence with two roots', () => {
  for (const description of ['Hi/UH/-/root', 'Hi/UH/-/root there/RB/-/root']) {
    const [{ words }] = trainParser([parsed(description)], QUICK).analyse([['Oh', 'hi', 'you']]);
    expect(words.filter(({ head }) => head === null)).toHaveLength(1);
  }
});

it('folds rare roles into one', () => {
  const sentences = Array.from({ length: 35 }, (_, index) =>
    parsed('Ada/NNP/1/nsubj slept/VBD/-/root', proposition('sleep.01', 1, `R${index}:0-1`)),
  );
  const { roles } = trainParser([...sentences, sentences[34]], QUICK);
  expect(roles).toHaveLength(31);
  expect([roles?.[0], roles?.[30]]).toEqual(['R34', OTHER_ROLE]);
});

it('runs its products on the engine that it is given', () => {
  let products = 0;
  trainedBytes({
    engine: {
      ...wasmEngine,
      name: 'tfjs',
      multiply(out, first, second) {
        products++;
        wasmEngine.multiply(out, first, second);
      },
    },
  });
  expect(products).toBeGreaterThan(0);
});

describe('refuses', () => {
  it('a treebank without words or trees', () => {
    expect(failureOf([])).toBe('MISSING_DATA the treebank has no words; give it parsed sentences');
    expect(failureOf(TREEBANK, { dev: [TREEBANK[0], parseRecord({ tokens: ['Hi'] })] })).toBe(
      'MISSING_LAYER sentence 2 of the dev treebank has no tree; give every token a head and a relation',
    );
  });

  it('a cyclic tree', () => {
    const tokens = TREEBANK[0].tokens.map((token) => ({ ...token, head: token.head ?? 0 }));
    expect(failureOf([{ ...TREEBANK[0], id: 's7', tokens }])).toMatch(
      /^BAD_TREE in sentence s7 of the treebank, .* cycle/,
    );
  });

  it.each([
    { epochs: 0 },
    { rate: NaN },
    { seed: 0.5 },
    { sizes: { lstm: 10 } },
    { sizes: { arc: 0 } },
  ])('the option %j', (options) => expect(failureOf(TREEBANK, options)).toMatch(/^BAD_OPTION/));

  it('to go on once the loss is not finite', () => {
    expect(failureOf(TREEBANK, { rate: 1e30 })).toMatch(/^DIVERGED/);
  });
});
