// The checksum finds a damaged copy. This finds a manifest that was written wrongly to begin with.
import { readJson, type Tensors } from '@semrole/core';
import { FRAME_MODEL_NAMES } from './frame-models.js';
import type { Manifest } from './manifest.js';
import { checkParts } from './parts.js';
import { damaged, unpacking } from './unpacking.js';

/** Gives the path, below the value, of the first field that is wrong: `.tasks[0].settings`. */
type Check = (value: unknown) => string | undefined;

function holds(test: (value: unknown) => boolean): Check {
  return (value) => (test(value) ? undefined : '');
}

function optional(check: Check): Check {
  return (value) => (value === undefined ? undefined : check(value));
}

function oneOf(...choices: readonly string[]): Check {
  return holds((value) => choices.includes(value as string));
}

function firstFault(entries: [path: string, fault: string | undefined][]): string | undefined {
  return entries.find(([, fault]) => fault !== undefined)?.join('');
}

function listOf(check: Check): Check {
  return (value) =>
    Array.isArray(value) ? firstFault(value.map((item, at) => [`[${at}]`, check(item)])) : '';
}

function fields(checks: Record<string, Check>): Check {
  return (value) => {
    if (typeof value !== 'object' || value === null) return '';
    const entries = Object.entries(checks);
    return firstFault(entries.map(([key, check]) => [`.${key}`, check(Reflect.get(value, key))]));
  };
}

const TEXT = holds((value) => typeof value === 'string');
const NUMBER = holds(Number.isFinite);
const TEXTS = listOf(TEXT);
const FINGERPRINT = fields({ sentences: NUMBER, propositions: NUMBER, hash: TEXT });

const SETTINGS = fields({
  task: oneOf('spans', 'heads', 'framenet'),
  name: TEXT,
  namespace: optional(TEXT),
  features: oneOf('paper', 'extended'),
  convention: oneOf('ud', 'stanford', 'conll', 'other'),
  relations: TEXTS,
  tagger: oneOf('off', 'guide', 'expert'),
  roles: TEXTS,
  uniqueRoles: optional(TEXTS),
  unlistedRoles: optional(listOf(fields({ 0: TEXT, 1: TEXTS }))),
});

const DECODING = fields({
  nullBias: NUMBER,
  taggerWeight: NUMBER,
  networkWeight: optional(NUMBER),
  temperature: holds((value) => Number.isFinite(value) && (value as number) > 0),
});

const EXPERT = fields({
  options: fields({ potential: oneOf('neural', 'linear'), objective: TEXT, seed: NUMBER }),
  history: listOf(fields({ devF1: optional(NUMBER) })),
  keptEpoch: NUMBER,
});

const OUTLINE = fields({
  language: optional(TEXT),
  // Version 1 lists no parts.
  parts: optional(listOf(fields({ name: TEXT, kind: TEXT, version: NUMBER }))),
});

function contents(experts: unknown): Check {
  const isExpert = (index: unknown): boolean =>
    Number.isInteger(index) && (experts as unknown[])[index as number] !== undefined;
  const task = fields({
    settings: SETTINGS,
    decoding: DECODING,
    detector: optional(oneOf('log-linear', 'encoder')),
    frameModel: oneOf(...FRAME_MODEL_NAMES, 'encoder'),
    experts: listOf(holds(isExpert)),
    train: FINGERPRINT,
    dev: optional(FINGERPRINT),
  });
  return Array.isArray(experts)
    ? fields({ experts: listOf(EXPERT), tasks: listOf(task) })
    : () => '.experts';
}

function refuse(path: string | undefined): void {
  if (path !== undefined) throw damaged(`manifest${path}`);
}

/** A model's manifest, of any version. `checkParts` comes first, so that a newer file is named as such. */
export function readManifest(tensors: Tensors): Manifest {
  const manifest = unpacking('manifest', () => readJson(tensors, 'manifest')) as Manifest;
  refuse(OUTLINE(manifest));
  if (Object.hasOwn(manifest, 'parts')) checkParts(tensors, manifest);
  refuse(contents(manifest.experts)(manifest));
  return manifest;
}
