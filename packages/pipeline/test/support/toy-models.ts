import { createHash } from 'node:crypto';
import { expect } from '@jest/globals';
import type { ErrorCode, Sentence } from '@semrole/core';
import { encodeModel, Model, type TaskEntry } from '@semrole/pipeline';
import { trainParser, type Parser } from '@semrole/syntax';
import { train, type TaskData, type TrainOptions } from '@semrole/training';
import { PROPBANK, ROLESETS } from './toy-corpus.js';

/** Every hyperparameter that matters is set, so that no test rests on a default. */
export const TINY = {
  spanSize: 16,
  frameSize: 8,
  roleSize: 8,
  hiddenSize: 24,
  rate: 0.1,
  epochs: 12,
  patience: 100,
  minCount: 1,
  averaging: 0.2,
  featureDropout: 0.1,
  hiddenDropout: 0.1,
  frameDropout: 0.2,
} satisfies TrainOptions;

export const SPANS: TaskData = { train: PROPBANK, lexicon: ROLESETS };

export function toyModel(tasks: TaskData | TaskData[] = SPANS, options: TrainOptions = {}): Model {
  return train(tasks, { ...TINY, ...options });
}

/** It has a role tagger if the treebank has propositions. */
export function toyParser(treebank: readonly Sentence[] = PROPBANK, epochs = 25): Parser {
  const widths = { embedding: 16, lstm: 16, arc: 16, relation: 12 };
  const sizes = { ...widths, layers: 1, roleLstm: 12, roleInput: 12, rolePair: 4 };
  return trainParser(treebank, { sizes, epochs, rate: 0.03 });
}

/** The model with each task's entry in the manifest changed. */
export function withEntry(model: Model, change: (entry: TaskEntry) => Partial<TaskEntry>): Model {
  const parts = model.parts();
  const tasks = parts.tasks.map(({ entry, tensors }) => ({
    entry: { ...entry, ...change(entry) },
    tensors,
  }));
  return Model.fromParts({ ...parts, tasks });
}

export function withDecoding(model: Model, change: Partial<TaskEntry['decoding']>): Model {
  return withEntry(model, ({ decoding }) => ({ decoding: { ...decoding, ...change } }));
}

export function bytesOf(model: Model): Buffer {
  return Buffer.concat(encodeModel(model));
}

export function digestOf(model: Model): string {
  return createHash('sha256').update(bytesOf(model)).digest('hex');
}

/** Matches a coded error whose message holds `wording`. */
export function fault(code: ErrorCode, wording: string | RegExp = '') {
  const message =
    typeof wording === 'string' ? expect.stringContaining(wording) : expect.stringMatching(wording);
  return expect.objectContaining({ code, message });
}
