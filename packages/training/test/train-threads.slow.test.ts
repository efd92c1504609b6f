import { describe, expect, test } from '@jest/globals';
import type { TrainingEvent } from '@semrole/training';
import { trainModel as builtTrainModel } from '../dist/node/index.js';
import { interruption, stopAt } from './support/interruption.js';
import { HELD_OUT } from '../../pipeline/test/support/toy-corpus.js';
import { digestOf, fault, SPANS, TINY, toyModel } from '../../pipeline/test/support/toy-models.js';

const TASK = { ...SPANS, dev: HELD_OUT };

describe('on worker threads', () => {
  const options = { ...TINY, epochs: 2, experts: 3, workers: 2 };
  const oneAtATime = { ...options, workers: 1 };

  test('experts get the bytes that they get on one thread', async () => {
    const epochs: string[] = [];
    const onEvent = (event: TrainingEvent) =>
      event.type === 'epoch' && epochs.push(`${event.expert}.${event.epoch}`);
    const model = await builtTrainModel(TASK, { ...options, onEvent });
    expect(digestOf(model)).toBe(digestOf(toyModel(TASK, options)));
    expect(epochs.sort()).toEqual(['0.1', '0.2', '1.1', '1.2', '2.1', '2.2']);
  });

  test('divergence keeps its code', async () => {
    await expect(builtTrainModel(TASK, { ...oneAtATime, rate: 5000 })).rejects.toEqual(
      fault('DIVERGED', '`rate`'),
    );
  });

  test('a listener that throws ends the run', async () => {
    await expect(builtTrainModel(TASK, { ...oneAtATime, onEvent: stopAt(1) })).rejects.toBe(
      interruption,
    );
  });
});
