import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  nestTensors,
  readJson,
  readMatrix,
  readStrings,
  unnestTensors,
  type Tensors,
} from '@semrole/core';
import { readModel } from '@semrole/pipeline/node';
import { SCHEMES } from './plan.js';
import { writeWhole } from './work.js';

const under = (prefix: string, tensors: Tensors): Tensors => unnestTensors(prefix, tensors) ?? {};

function describeScheme(network: Tensors): unknown {
  const [traits, offsets] = [network.traits.data, network.traitOffsets.data];
  const frames = readStrings(network, 'frameNames');
  return {
    frames,
    roleNames: readStrings(network, 'roleNames'),
    traits: frames.map((_, at) => [...traits.subarray(2 * offsets[at], 2 * offsets[at + 1])]),
  };
}

/** Writes a model's networks in floats, laid out as `networks/export.py` had them. */
export async function writeStart(model: string, folder: string): Promise<void> {
  if (existsSync(join(folder, 'network.json'))) return;
  const { shared, tasks } = (await readModel(model)).parts();
  const parser = under('parser', shared);
  const tensors: Tensors = Object.assign(
    nestTensors('transformer', under('transformer', parser)),
    nestTensors('parser', under('weights', parser)),
    ...SCHEMES.map((scheme, at) => nestTensors(scheme, tasks[at].tensors)),
  );
  const matrices = Object.entries(tensors).filter(([, { shape }]) => shape.length === 2);
  const floats = matrices.map(([name]) => new Uint8Array(readMatrix(tensors, name).slice().buffer));
  const description = {
    shapes: Object.fromEntries(matrices.map(([name, { shape }]) => [name, shape])),
    labels: (readJson(parser, 'settings') as { labels: unknown }).labels,
    featureKeys: [...(under('words', parser).features?.data ?? [])],
    schemes: Object.fromEntries(
      SCHEMES.map((scheme, at) => [scheme, describeScheme(under('network', tasks[at].tensors))]),
    ),
  };
  writeWhole(join(folder, 'weights.bin'), Buffer.concat(floats));
  writeWhole(join(folder, 'network.json'), JSON.stringify(description));
}
