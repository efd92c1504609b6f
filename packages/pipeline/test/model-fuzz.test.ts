import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import {
  decodeTensorFile,
  encodeTensorFile,
  jsonTensor,
  nestTensors,
  Random,
  SemroleError,
  type Tensors,
} from '@semrole/core';
import { decodeModel, Labeller, Model } from '@semrole/pipeline';
import { LearntLanguage } from '@semrole/syntax';
import { damage } from './support/damage.js';
import { PROPBANK } from './support/toy-corpus.js';
import { fault } from './support/toy-models.js';

const bytes = readFileSync(new URL('fixtures/format-2-features-1.safetensors', import.meta.url));
const { tensors, metadata } = decodeTensorFile(bytes);

/** `labelled`, or the code of the error. Any other error fails the test. */
function outcomeOf(file: Uint8Array, what: string): string {
  try {
    new Labeller(decodeModel(file)).labelText('Omar sold Ada a kayak.', { scheme: 'both' });
    return 'labelled';
  } catch (cause) {
    if (cause instanceof SemroleError) return cause.code;
    throw new Error(`${what} gave an error without a code`, { cause });
  }
}

function withChecksum(changed: Tensors): Buffer {
  return Buffer.concat(encodeTensorFile({ tensors: changed, metadata }));
}

test('a file that is cut, or altered anywhere, is refused', () => {
  const random = new Random(1);
  const headerEnd = 8 + bytes.readUInt32LE(0);
  for (let run = 0; run < 150; run++) {
    const at = random.integer(run % 2 === 0 ? headerEnd : bytes.length);
    const altered = Buffer.from(bytes);
    altered[at] ^= 1 << random.integer(8);
    expect(outcomeOf(altered, `byte ${at}`)).toMatch(/^(BAD_MODEL|MODEL_VERSION)$/);
    expect(outcomeOf(bytes.subarray(0, at), `a cut at ${at}`)).toBe('BAD_MODEL');
  }
});

test('damage under a valid checksum gives a model or a coded error', () => {
  const parts = new Model(tensors).parts();
  const learnt = nestTensors('language', LearntLanguage.train('de', PROPBANK).toTensors());
  const foreign = Model.fromParts({
    ...parts,
    language: 'de',
    shared: { ...parts.shared, ...learnt },
  });
  const outcomes = Array.from({ length: 140 }, (_, seed) => {
    const damaged = damage(seed % 4 === 0 ? foreign.tensors : tensors, new Random(seed));
    return outcomeOf(withChecksum(damaged.tensors), `seed ${seed}, ${damaged.what},`);
  });
  expect(outcomes).toEqual(expect.arrayContaining(['labelled', 'BAD_MODEL']));
});

test('a wrong field of the manifest is named', () => {
  const { manifest } = new Model(tensors);
  manifest.tasks[1].decoding.temperature = 0;
  expect(() => decodeModel(withChecksum({ ...tensors, manifest: jsonTensor(manifest) }))).toThrow(
    fault('BAD_MODEL', "the model's manifest.tasks[1].decoding.temperature is damaged"),
  );
});
