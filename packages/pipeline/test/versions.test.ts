import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { decodeTensorFile, jsonTensor, readJson, vectorTensor } from '@semrole/core';
import { decodeModel, Labeller, Model, type Manifest } from '@semrole/pipeline';
import { readModel, readParser } from '@semrole/pipeline/node';
import { expectFixtureToHold } from './support/format-fixture.js';
import { bytesOf, fault } from './support/toy-models.js';

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const FIRST = fixture('format-1-features-1');
const model = readModel(`${FIRST}.safetensors`);
const labelled = (some: Model) =>
  new Labeller(some).labelText('Omar sold Ada a kayak.', { scheme: 'both' });

describe('version 1', () => {
  const { tensors: stored, metadata } = decodeTensorFile(readFileSync(`${FIRST}.safetensors`));

  test('of a model labels as it did', () => {
    expect(metadata.formatVersion).toBe('1');
    expectFixtureToHold(FIRST);
  });

  test('of a model keeps every tensor, gains a list of parts, and is saved as the newest', () => {
    expect(model.tensors).toMatchObject({ ...stored, manifest: expect.anything() });
    expect(model.manifest).toMatchObject({
      ...(readJson(stored, 'manifest') as object),
      language: 'en',
    });
    expect(model.manifest.parts).toContainEqual({
      name: 'expert1',
      kind: 'neural-expert',
      version: 1,
    });
    expect(decodeTensorFile(bytesOf(model)).metadata.formatVersion).toBe('2');
    expect(labelled(decodeModel(bytesOf(model)))).toEqual(labelled(model));
  });
});

test.each([1, 2])('a parser of version %i parses as it did', (version) => {
  const parser = readParser(fixture(`parser-${version}.safetensors`));
  const [{ words }] = parser.analyse([['Ada', 'sold', 'a', 'map', '.']]);
  expect(words.map(({ lemma, head, deprel }) => `${lemma}/${head}/${deprel}`).join(' ')).toBe(
    'Ada/1/nsubj sell/null/root a/3/det map/1/obj ./1/punct',
  );
});

test('a fine-tuned model of version 2 labels as it did', () => {
  expectFixtureToHold(fixture('fine-tuned-2'));
});

test("the role tagger's constants are the file's own", () => {
  const settings = readJson(model.tensors, 'task0.tagger') as object;
  const edited = new Model({
    ...model.tensors,
    'task0.tagger': jsonTensor({ ...settings, proposalThreshold: 0 }),
  });
  const [usual, wider] = [model, edited].map((each) => {
    let count = 0;
    new Labeller(each).labelText('Omar sold Ada a kayak.', {
      onCandidates: (_, spans) => (count += spans.length),
    });
    return count;
  });
  expect(wider).toBeGreaterThan(usual);
});

describe('a model is refused, by name, for', () => {
  const withManifest = (change: Partial<Manifest>) => () =>
    new Model({ ...model.tensors, manifest: jsonTensor({ ...model.manifest, ...change }) });
  const withPart = (kind: string, version: number) =>
    withManifest({ parts: [...model.manifest.parts, { name: 'extra', kind, version }] });

  test('a part of an unknown kind', () => {
    expect(withPart('reranker', 1)).toThrow(
      fault(
        'MODEL_VERSION',
        'the part "extra" is of the kind "reranker", which this semrole does not know; upgrade semrole',
      ),
    );
  });

  test('a part of a newer version', () => {
    expect(withPart('clusters', 2)).toThrow(
      fault(
        'MODEL_VERSION',
        'the part "extra" has version 2 of "clusters", and this semrole reads up to version 1',
      ),
    );
  });

  test('an unknown language', () => {
    expect(withManifest({ language: 'tlh' })).toThrow(fault('MODEL_VERSION', 'the language "tlh"'));
  });

  test.each(['notes', 'task0.notes', 'expert9.table'])(
    'the stray tensor %s, in either version',
    (name) => {
      const { tensors: first } = decodeTensorFile(readFileSync(`${FIRST}.safetensors`));
      for (const tensors of [first, model.tensors]) {
        expect(() => new Model({ ...tensors, [name]: vectorTensor(new Uint8Array(1)) })).toThrow(
          fault('BAD_MODEL', `the tensor "${name}" belongs to no part that the model lists`),
        );
      }
    },
  );
});
