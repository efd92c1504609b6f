import { expect, test } from '@jest/globals';
import { readMatrix } from '@semrole/core';
import { Labeller, type Model } from '@semrole/pipeline';
import { trainModel } from '@semrole/training/node';
import { describeWithTfjs } from '../../../test/support/tfjs.js';
import { HELD_OUT, outline } from '../../pipeline/test/support/toy-corpus.js';
import { fault, SPANS, TINY, toyModel } from '../../pipeline/test/support/toy-models.js';

test('train sends those who ask for the tfjs engine to trainModel', () => {
  expect(() => toyModel(SPANS, { engine: 'tfjs' })).toThrow(
    fault('ENGINE_UNAVAILABLE', 'trainModel'),
  );
});

describeWithTfjs('the tfjs engine', () => {
  test('reaches the losses, weights and labels of the wasm engine', async () => {
    const wasm = await trainModel(SPANS, { ...TINY, epochs: 2, engine: 'wasm' });
    const tfjs = await trainModel(SPANS, { ...TINY, epochs: 2, engine: 'tfjs' });
    const [[expected], [found]] = [wasm, tfjs].map((model) => model.parts().experts);

    expect(found.entry.options.engine).toBe('tfjs');
    found.entry.history.forEach(({ loss }, epoch) => {
      expect(loss).toBeCloseTo(expected.entry.history[epoch].loss, 3);
    });
    for (const name of ['spanTable', 'spanWeights', 'frameWeights', 'roleTable', 'roleBias']) {
      const [first, second] = [expected, found].map(({ tensors }) => readMatrix(tensors, name));
      // The span table is kept at eight bits, where a last digit can move a value by one step.
      const tolerance = name === 'spanTable' ? 1e-2 : 1e-3;
      expect(first.every((value, at) => Math.abs(value - second[at]) < tolerance)).toBe(true);
    }
    const labels = (model: Model) => new Labeller(model).labelRecords(HELD_OUT).map(outline);
    expect(labels(tfjs)).toEqual(labels(wasm));
  });
});
