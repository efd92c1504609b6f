import { cpSync, readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import type { SemroleError } from '@semrole/core';
import type { TrainingEvent } from '@semrole/training';
import { loadCorpus, trainModel, type TrainModelOptions } from '@semrole/training/node';
import { scratchFolder } from '../../../test/support/workspace.js';
import { interruption, stopAt } from './support/interruption.js';
import { ADA, HELD_OUT } from '../../pipeline/test/support/toy-corpus.js';
import { digestOf, fault, SPANS, TINY, toyModel } from '../../pipeline/test/support/toy-models.js';

const scratch = scratchFolder();
const TASK = { ...SPANS, train: Object.values(ADA), dev: HELD_OUT };

describe('resuming', () => {
  async function interrupted(name: string, more: TrainModelOptions = {}) {
    const options = { ...TINY, epochs: 4, checkpoints: join(scratch, name), ...more };
    await expect(trainModel(TASK, { ...options, onEvent: stopAt(3) })).rejects.toBe(interruption);
    return { ...options, resume: true };
  }

  test.each(['neural', 'linear'] as const)(
    'a %s run gives the bytes of an unbroken one',
    async (potential) => {
      const options = await interrupted(potential, { potential });
      const events: TrainingEvent[] = [];
      const resumed = await trainModel(TASK, {
        ...options,
        onEvent: (event) => events.push(event),
      });
      expect(events.filter((event) => 'epoch' in event)).toMatchObject([
        { type: 'resumed', epoch: 2 },
        { type: 'epoch', epoch: 3 },
        { type: 'epoch', epoch: 4 },
      ]);
      expect(digestOf(resumed)).toBe(digestOf(toyModel(TASK, options)));
      expect(digestOf(await trainModel(TASK, options))).toBe(digestOf(resumed));
    },
  );

  // Running this file with SEMROLE_WRITE_FIXTURE=1 writes the checkpoint of a new version.
  test.each([1, 2])('goes on from a checkpoint of format version %i', async (version) => {
    const fixture = fileURLToPath(new URL(`fixtures/checkpoint-${version}`, import.meta.url));
    const checkpoints = join(scratch, `stored-${version}`);
    cpSync(fixture, checkpoints, { recursive: true });
    const events: TrainingEvent[] = [];
    const options = { ...TINY, epochs: 4, checkpoints, resume: true };
    const resumed = await trainModel(TASK, { ...options, onEvent: (event) => events.push(event) });
    expect(events).toContainEqual({ type: 'resumed', expert: 0, epoch: 2 });
    expect(resumed.manifest.experts[0].history).toHaveLength(4);
  });

  test('without a checkpoint starts afresh', async () => {
    const options = { ...TINY, epochs: 1, checkpoints: join(scratch, 'new'), resume: true };
    expect(digestOf(await trainModel(TASK, options))).toBe(digestOf(toyModel(TASK, options)));
    expect(readdirSync(options.checkpoints)).toEqual(['expert-0.safetensors']);
  });

  test('refuses a checkpoint of other options or data, or a cut one', async () => {
    const options = await interrupted('other');
    const path = join(options.checkpoints, 'expert-0.safetensors');
    const mismatch = fault('MODEL_MISMATCH', `${path}: the checkpoint is of other data or options`);
    await expect(trainModel(TASK, { ...options, rate: 0.2 })).rejects.toEqual(mismatch);
    await expect(trainModel({ ...TASK, train: TASK.train.slice(1) }, options)).rejects.toEqual(
      mismatch,
    );
    truncateSync(path, 5000);
    await expect(trainModel(TASK, options)).rejects.toEqual(
      fault('BAD_MODEL', `${path}: the file is cut short`),
    );
  });
});

test('a span past the end on line 7 of a corpus is reported there, or skipped on request', async () => {
  const path = join(scratch, 'own.jsonl');
  const good = JSON.stringify(ADA.intransitive);
  const lines = Array.from({ length: 10 }, (_, index) =>
    index === 6 ? good.replace('[0,2]', '[0,9]') : good,
  );
  writeFileSync(path, lines.join('\n'));
  const broken = fault('BAD_SPAN', `${path}:7: the span of ARG1 is [0,9]`);
  await expect(loadCorpus(path)).rejects.toEqual(broken);

  const failures: SemroleError[] = [];
  expect(await loadCorpus(path, { onInvalid: (failure) => failures.push(failure) })).toHaveLength(
    9,
  );
  expect(failures).toEqual([broken]);
});
