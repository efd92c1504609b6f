import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { decodeTensorFile, encodeTensorFile, vectorTensor } from '@semrole/core';
import { decodeModel, Model } from '@semrole/pipeline';
import { readModel, readParser, writeModel, writeParser } from '@semrole/pipeline/node';
import { scratchFolder } from '../../../test/support/workspace.js';
import {
  expectFixtureToHold,
  fixtureModel,
  fixtureName,
  writeFixture,
} from './support/format-fixture.js';
import { PROPBANK } from './support/toy-corpus.js';
import { bytesOf, digestOf, fault, toyParser } from './support/toy-models.js';

const scratch = scratchFolder();
const model = fixtureModel();
const bytes = bytesOf(model);
const { tensors, metadata } = decodeTensorFile(bytes);

function withMetadata(change: Record<string, string>): Buffer {
  return Buffer.concat(encodeTensorFile({ tensors, metadata: { ...metadata, ...change } }));
}

describe('a saved model', () => {
  test('labels the same from a folder that holds nothing else', async () => {
    const stem = join(scratch, 'my modèles', 'toy');
    await writeFixture(stem, model);
    expectFixtureToHold(stem);
    expect(readFileSync(`${stem}.safetensors`).equals(bytes)).toBe(true);
  });

  test('has the same bytes and id once read, even from an odd offset', () => {
    const read = decodeModel(Buffer.concat([Buffer.of(0), bytes]).subarray(1));
    expect(digestOf(read)).toBe(digestOf(model));
    expect(read.id).toBe(model.id);
  });

  test('says how it was made', () => {
    const { tasks, experts } = decodeModel(bytes).manifest;
    expect(tasks).toMatchObject([
      {
        settings: { task: 'spans', convention: 'ud', relations: expect.arrayContaining(['nsubj']) },
      },
      { settings: { task: 'framenet' } },
    ]);
    expect(tasks[0].train).toEqual({
      sentences: 27,
      propositions: 39,
      hash: expect.stringMatching(/^[0-9a-f]{8}$/),
    });
    expect(tasks[1].train.hash).not.toBe(tasks[0].train.hash);
    expect(experts[1].options).toMatchObject({ seed: experts[0].options.seed + 1, epochs: 3 });
  });

  // Running this file with SEMROLE_WRITE_FIXTURE=1 writes the fixture of a new version.
  const stem = fileURLToPath(new URL(`fixtures/${fixtureName(model)}`, import.meta.url));
  const isWriting = process.env.SEMROLE_WRITE_FIXTURE !== undefined;

  test('labels as it did when its format version was new', async () => {
    if (isWriting) await writeFixture(stem, model);
    expectFixtureToHold(stem);
  });
});

describe('reading refuses, with the name of the file and the cause,', () => {
  const flipped = Buffer.from(bytes);
  flipped[bytes.length - 100] ^= 1;
  const format = Number(metadata.formatVersion);
  const features = Number(metadata.featureVersion);

  test.each([
    ['an empty file', Buffer.of(), 'BAD_MODEL', 'the file is cut short'],
    [
      'a cut header',
      bytes.subarray(0, 100),
      'BAD_MODEL',
      'the file is cut short inside its header',
    ],
    ['a missing last byte', bytes.subarray(0, -1), 'BAD_MODEL', 'the file is cut short'],
    ['an added byte', Buffer.concat([bytes, Buffer.of(0)]), 'BAD_MODEL', 'the file is too long'],
    ['one altered bit', flipped, 'BAD_MODEL', 'the checksum does not match'],
    [
      'a text',
      Buffer.from('{"text":"Ada sold it."}\n'),
      'BAD_MODEL',
      'this is not a safetensors file',
    ],
    [
      "another program's tensors",
      withMetadata({ format: 'pt' }),
      'BAD_MODEL',
      'this is not a semrole model',
    ],
    [
      'a checkpoint',
      withMetadata({ format: 'semrole-checkpoint' }),
      'BAD_MODEL',
      'this is a checkpoint, not a model',
    ],
    [
      'a newer format',
      withMetadata({ formatVersion: `${format + 1}` }),
      'MODEL_VERSION',
      `the file has format version ${format + 1}, and this semrole reads version ${format}; upgrade semrole`,
    ],
    [
      'an older feature set',
      withMetadata({ featureVersion: `${features - 1}` }),
      'MODEL_VERSION',
      `the file has feature-set version ${features - 1}, and this semrole reads version ${features}; train it anew`,
    ],
  ] as const)('%s', (name, content, code, cause) => {
    const path = join(scratch, name);
    writeFileSync(path, content);
    expect(() => readModel(path)).toThrow(fault(code, `${path}: ${cause}`));
    expect(() => decodeModel(content)).toThrow(fault(code, cause));
  });

  test('a parser for a model, and a model for a parser', async () => {
    const [parserPath, modelPath] = ['parser', 'model'].map((name) => join(scratch, name));
    const parser = toyParser(PROPBANK, 1);
    await writeParser(parserPath, parser);
    await writeModel(modelPath, model);
    expect(readParser(parserPath).analyse([['It', 'fell']])).toEqual(
      parser.analyse([['It', 'fell']]),
    );
    expect(() => readModel(parserPath)).toThrow(
      fault('BAD_MODEL', `${parserPath}: this is a parser, not a model`),
    );
    expect(() => readParser(modelPath)).toThrow(
      fault('BAD_MODEL', `${modelPath}: this is a model, not a parser`),
    );
  });

  test('a missing file, and a folder', () => {
    for (const path of [join(scratch, 'nowhere'), scratch]) {
      expect(() => readModel(path)).toThrow(fault('BAD_FILE', `${path}: it cannot be read`));
    }
  });
});

describe('writing', () => {
  test('replaces a file in one move, so that its readers never see half of one', async () => {
    const path = join(scratch, 'atomic', 'model');
    await writeModel(path, model);
    const reader = await open(path);
    await writeModel(
      path,
      new Model({ ...tensors, 'clusters.padding': vectorTensor(new Uint8Array(8)) }),
    );
    expect((await reader.readFile()).equals(bytes)).toBe(true);
    await reader.close();
    expect(readModel(path).tensors).toHaveProperty(['clusters.padding']);
    expect(readdirSync(join(scratch, 'atomic'))).toEqual(['model']);
  });

  test('that fails names the path, and leaves nothing behind', async () => {
    const path = join(scratch, 'failing', 'taken');
    mkdirSync(path, { recursive: true });
    await expect(writeModel(path, model)).rejects.toEqual(
      fault('BAD_FILE', `${path}: it cannot be written`),
    );
    expect(readdirSync(join(scratch, 'failing'))).toEqual(['taken']);
  });
});
