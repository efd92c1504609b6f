import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { decodeTensorFile, type Sentence } from '@semrole/core';
import { Labeller, type Model } from '@semrole/pipeline';
import { readModel, writeModel } from '@semrole/pipeline/node';
import { FRAMENET, FRAMES, PROPBANK, ROLESETS } from './toy-corpus.js';
import { bytesOf, toyModel, toyParser } from './toy-models.js';

const TEXT = 'Omar sold Ada a kayak. The bike that broke fell. Two coffees, no sugar.';

/** A small model with every part that a file can hold: a parser, clusters, two tasks and experts. */
export function fixtureModel(): Model {
  const tasks = [
    { train: PROPBANK, lexicon: ROLESETS, predictTrees: true },
    { train: FRAMENET, lexicon: FRAMES, predictTrees: true },
  ];
  const clusters = new Map(Object.entries({ loom: '010', bike: '011', Ada: '10', Omar: '11' }));
  return toyModel(tasks, { parser: toyParser(), clusters, experts: 2, epochs: 3 });
}

/** The name that a fixture of the model's format and feature-set versions has. */
export function fixtureName(model: Model): string {
  const { formatVersion, featureVersion } = decodeTensorFile(bytesOf(model)).metadata;
  return `format-${formatVersion}-features-${featureVersion}`;
}

function labelled(model: Model): Sentence[] {
  return new Labeller(model).labelText(TEXT, { scheme: 'both' });
}

/** Writes `STEM.safetensors`, and beside it `STEM.jsonl` with what the model says of a text. */
export async function writeFixture(stem: string, model: Model): Promise<void> {
  await writeModel(`${stem}.safetensors`, model);
  const lines = labelled(model).map((sentence) => `${JSON.stringify(sentence)}\n`);
  writeFileSync(`${stem}.jsonl`, lines.join(''));
}

export function expectFixtureToHold(stem: string): void {
  const lines = readFileSync(`${stem}.jsonl`, 'utf8').trimEnd().split('\n');
  const recorded = lines.map((line) => JSON.parse(line));
  // Records have gained fields since some were recorded, but every recorded value holds.
  expect(labelled(readModel(`${stem}.safetensors`))).toMatchObject(recorded);
}
