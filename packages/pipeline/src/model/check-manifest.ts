// The checksum finds a damaged copy. This finds a manifest that was written wrongly to begin with.
import { readJson, type Tensors } from '@semrole/core';
import * as v from 'valibot';
import { FRAME_MODEL_NAMES } from './frame-models.js';
import type { Manifest } from './manifest.js';
import { checkParts } from './parts.js';
import { damaged, unpacking } from './unpacking.js';

const TEXT = v.string();
const TEXTS = v.array(TEXT);
const NUMBER = v.pipe(v.number(), v.finite());
const FINGERPRINT = v.object({ sentences: NUMBER, propositions: NUMBER, hash: TEXT });

const OUTLINE = v.object({
  language: v.optional(TEXT),
  // Version 1 lists no parts.
  parts: v.optional(v.array(v.object({ name: TEXT, kind: TEXT, version: NUMBER }))),
});

const SETTINGS = v.object({
  task: v.picklist(['spans', 'heads', 'framenet']),
  name: TEXT,
  namespace: v.optional(TEXT),
  features: v.picklist(['paper', 'extended']),
  convention: v.picklist(['ud', 'stanford', 'conll', 'other']),
  relations: TEXTS,
  tagger: v.picklist(['off', 'guide', 'expert']),
  roles: TEXTS,
  uniqueRoles: v.optional(TEXTS),
  unlistedRoles: v.optional(v.array(v.tuple([TEXT, TEXTS]))),
});

const DECODING = v.object({
  nullBias: NUMBER,
  taggerWeight: NUMBER,
  networkWeight: v.optional(NUMBER),
  temperature: v.pipe(NUMBER, v.gtValue(0)),
});

const EXPERT = v.object({
  options: v.object({ potential: v.picklist(['neural', 'linear']), objective: TEXT, seed: NUMBER }),
  history: v.array(v.object({ devF1: v.optional(NUMBER) })),
  keptEpoch: NUMBER,
});

function taskAmong(experts: readonly unknown[]): v.GenericSchema {
  return v.object({
    settings: SETTINGS,
    decoding: DECODING,
    detector: v.optional(v.picklist(['log-linear', 'encoder'])),
    frameModel: v.picklist([...FRAME_MODEL_NAMES, 'encoder']),
    experts: v.array(v.picklist([...experts.keys()])),
    train: FINGERPRINT,
    dev: v.optional(FINGERPRINT),
  });
}

/** Names the first field that is wrong: `manifest.tasks[0].settings`. */
function check(manifest: unknown, schema: v.GenericSchema): void {
  const { issues } = v.safeParse(schema, manifest, { abortEarly: true });
  if (!issues) return;
  const steps = issues[0].path?.map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${key}`,
  );
  throw damaged(`manifest${steps?.join('') ?? ''}`);
}

/** A model's manifest, of any version. `checkParts` comes first, so that a newer file is named as such. */
export function readManifest(tensors: Tensors): Manifest {
  const manifest = unpacking('manifest', () => readJson(tensors, 'manifest')) as Manifest;
  check(manifest, OUTLINE);
  if (Object.hasOwn(manifest, 'parts')) checkParts(tensors, manifest);
  check(manifest, v.object({ experts: v.array(EXPERT) }));
  check(manifest, v.object({ tasks: v.array(taskAmong(manifest.experts)) }));
  return manifest;
}
