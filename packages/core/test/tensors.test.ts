import { describe, expect, test } from '@jest/globals';
import {
  decodeTensorFile,
  encodeTensorFile,
  nestTensors,
  quantisedTensors,
  Random,
  readMatrix,
  readStrings,
  requireTensor,
  stringsTensor,
  unnestTensors,
  vectorTensor,
  WordVectors,
} from '@semrole/core';

const badModel = expect.objectContaining({ code: 'BAD_MODEL' });

describe('tensor files', () => {
  const tensors = {
    words: stringsTensor(['Zoë', '🦊']),
    weights: { shape: [1, 2], data: Float32Array.of(0.5, -2) },
    keys: vectorTensor(Int32Array.of(-1)),
    short: vectorTensor(Uint16Array.of(9)),
    empty: vectorTensor(new Int8Array(0)),
  };
  const file = { tensors, metadata: { version: '1' } };
  const bytes = Uint8Array.from(encodeTensorFile(file).flatMap((chunk) => [...chunk]));

  test('the layout is that of safetensors', () => {
    const buffer = Buffer.from(bytes);
    const dataStart = 8 + Number(buffer.readBigUInt64LE());
    const { weights } = JSON.parse(buffer.toString('utf8', 8, dataStart));
    expect(weights).toMatchObject({ dtype: 'F32', shape: [1, 2] });
    expect(buffer.readFloatLE(dataStart + weights.data_offsets[0] + 4)).toBe(-2);
  });

  test('a file reads back, from bytes at any alignment', () => {
    const decoded = decodeTensorFile(Uint8Array.of(0, ...bytes).subarray(1));
    expect(decoded.metadata).toEqual(file.metadata);
    expect(decoded.tensors.weights).toEqual(tensors.weights);
    expect(readStrings(decoded.tensors, 'words')).toEqual(['Zoë', '🦊']);
  });

  test('the order of the tensors does not change the bytes', () => {
    const reversed = Object.fromEntries(Object.entries(tensors).reverse());
    expect(encodeTensorFile({ ...file, tensors: reversed })).toEqual(encodeTensorFile(file));
  });

  test('a file that is cut anywhere, or has any byte changed, is refused', () => {
    bytes.forEach((byte, at) => {
      expect(() => decodeTensorFile(bytes.subarray(0, at))).toThrow(badModel);
      expect(() => decodeTensorFile(bytes.with(at, byte ^ 1))).toThrow(badModel);
    });
  });

  test('the metadata is checked before damage to the tensors is', () => {
    const refuse = ({ version }: Record<string, string>) => {
      throw new Error(`version ${version}`);
    };
    expect(() => decodeTensorFile(bytes.subarray(0, -1), refuse)).toThrow('version 1');
  });
});

test('parts nest under a prefix', () => {
  const part = { bias: vectorTensor(Float32Array.of(1)) };
  const whole = { ...nestTensors('expert1', part), ...nestTensors('expert10', part) };
  expect(unnestTensors('expert1', whole)).toEqual(part);
  expect(unnestTensors('expert', whole)).toBeUndefined();
  expect(() => requireTensor(whole, 'constructor')).toThrow(badModel);
});

test("quantising errs by at most half a step of each row's own scale", () => {
  const values = new Float32Array(30);
  const random = new Random(1);
  random.fill(values.subarray(0, 10), 100);
  random.fill(values.subarray(10, 20), 0.01);
  const restored = readMatrix(quantisedTensors('rows', values, 10), 'rows');
  values.forEach((value, at) => {
    const row = values.subarray(at - (at % 10), at - (at % 10) + 10);
    const step = Math.max(...row.map(Math.abs)) / 127;
    expect(Math.abs(restored[at] - value)).toBeLessThanOrEqual(step * 0.501);
  });
});

test('word vectors fall back to lower case, and survive saving', () => {
  const saved = new WordVectors(['us', 'US'], 2, Float32Array.of(127, 1, 2, -127)).toTensors();
  const vectors = WordVectors.fromTensors(saved);
  expect(vectors.vector('US')).toEqual(Float32Array.of(2, -127));
  expect(vectors.vector('Us')).toEqual(Float32Array.of(127, 1));
  expect(vectors.vector('them')).toBeUndefined();
});
